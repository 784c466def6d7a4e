string name
bool needed
float64 belief  # in the likeliest value; 0 if there is none
float64 rival  # belief in the second likeliest
bool inferred
