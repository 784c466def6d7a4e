# The answer to the Questions with the same conversation and request.
string conversation
uint32 turn
uint32 request
float64[] odds  # for each question, the log-odds of yes
