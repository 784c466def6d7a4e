"""Questions about what the robot sees, as a POMDP."""
