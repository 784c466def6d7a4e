# A node is alive. Each sends three a second.
string node
bool active
