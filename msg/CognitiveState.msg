float64 progress
float64 uncertainty
float64 dependency
