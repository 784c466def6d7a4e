# What the judge made of one claim.
string slot
string value
string evidence
string[] questions  # none for a claim that is held against the record
float64[] chances  # that it is true, after each answer
bool stands
