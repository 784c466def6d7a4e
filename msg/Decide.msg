# The manager asks the policy for its next moves.
string conversation
uint32 turn
uint32 request
TaskView view
