string[] moves
string decided_by
float64 confidence
string trigger
ScoredPlan[] plans
