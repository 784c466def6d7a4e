# One task as its policy sees it. It holds none of the user's values.
string task
SlotView[] slots
bool acting  # a command is wanted, not just an answer
string confirm
int32 matches  # table rows that fit; -1 with no table
bool offer_due  # the user has not yet heard about these matches
string narrowing  # the empty slot that would best narrow the matches
float64 reliability  # how often this user is heard correctly
uint8 questions  # most questions in one turn
CognitiveState cognitive
bool asked  # a question of the user's is unanswered
bool bookable  # the search may end in a booking
