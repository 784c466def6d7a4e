"""Finding and starting Gazebo, and changing its world. None of this needs ROS."""
