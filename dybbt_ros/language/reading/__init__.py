"""What a turn does: whether it stops the robot, agrees, orders, asks or forbids."""
