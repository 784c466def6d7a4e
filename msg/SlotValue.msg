string task
string slot
string value
float64 probability
string evidence  # what it was inferred from; "" if the user stated it
