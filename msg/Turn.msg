string speaker  # user or robot
string text
