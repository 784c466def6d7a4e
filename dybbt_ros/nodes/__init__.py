"""ROS 2 lifecycle nodes. No other package imports ROS."""
