# What one property of an object may be.
string name
Chance[] chances  # likeliest first
