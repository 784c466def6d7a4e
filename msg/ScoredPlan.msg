string strategy
string[] moves
float64 score
