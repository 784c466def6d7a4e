# Which policy has the floor after a turn.
string conversation
uint32 turn
Activation[] activations
