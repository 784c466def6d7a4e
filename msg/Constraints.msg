# The verifier's answer to the DialogState with the same conversation and request.
string conversation
uint32 turn
uint32 request
Constraint[] constraints
Examination[] examinations  # of every claim, whether or not it stood
bool failed  # the model server did not answer
