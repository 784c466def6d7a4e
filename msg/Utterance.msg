# One user turn. With no hypotheses it is silence.
std_msgs/Header header
Hypothesis[] hypotheses  # best first
string speaker
