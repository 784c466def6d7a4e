# A dialog act. A part that does not apply is "".
string intent
string task
string slot
string value
