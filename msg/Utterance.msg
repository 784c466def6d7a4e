# One user turn. With no hypotheses it is silence.
std_msgs/Header header
Hypothesis[] hypotheses  # best first
string speaker  # each has a conversation of their own; "" if speakers are not told apart
float32 age_s  # from the start of the speech to the sending of this; 0 if that is not known
bool over_robot  # it was heard while the robot spoke, so it may be the robot's own voice
