# Yes-or-no questions for the verifier's model, about a sentence that the manager is unsure of.
string conversation
uint32 turn
uint32 request
string[] questions
