# The conversation so far: everything that the verifier needs.
string conversation
uint32 turn
uint32 request  # not 0 when the verifier is asked for an answer
string task  # the task in focus
SlotValue[] values
string[] remarks  # what the user said in passing
string reference  # the sentence that pointed back to an earlier value, if any
Turn[] turns  # the latest, of both speakers
SlotValue[] earlier  # of this task's last command, if it has been asked for again
