# What the camera sees.
std_msgs/Header header
SceneObject[] objects  # left to right
