string text
float64 confidence  # 0 to 1
