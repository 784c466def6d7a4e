# The verifier's answer to the DialogState with the same conversation and request.
string conversation
uint32 turn
uint32 request
Constraint[] constraints
