uint32 process
string policy
string subject  # the task, for a task policy
float64 value
