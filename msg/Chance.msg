string value
float64 probability
