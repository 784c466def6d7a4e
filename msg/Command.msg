# A task that the user has asked for and accepted.
string conversation
uint32 turn
string task
SlotValue[] slots
