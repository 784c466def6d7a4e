string stage  # recognition, understanding, verifier, policy, or dialog for the rest
float64 ms
