# The policy's answer to the Decide with the same conversation and request.
string conversation
uint32 turn
uint32 request
Choice choice
bool final  # false for System 1's answer while System 2 is still thinking
