# A value that went unsaid and survived cross-examination.
string task
string slot
string value
float64 confidence
string evidence
string source_task  # where the value was carried from, if it was
string source_value
