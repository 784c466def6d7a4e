# What the robot decided in one turn, and why.
string conversation
uint32 turn
string heard
Act[] understood
string understood_by  # fast, model, or fallback if the model was wanted and did not answer
Act[] acts
string say
string policy  # top, visual or task
string decided_by  # system1, system2, rules, finite_state, pomdp, guard or fallback
float64 confidence
CognitiveState cognitive
string trigger  # why System 2 ran, or why the fallback did
ScoredPlan[] plans  # what System 2 weighed
Command[] commands
float64 latency_ms
string speaker  # as its Utterance named them
StageTime[] stages  # the parts of latency_ms
Command[] cancelled  # those that this turn told the robot to stop, or dropped before they began
