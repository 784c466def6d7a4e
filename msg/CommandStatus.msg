# A command's state, sent each time that it changes. The command's conversation, turn and task identify it.
Command command
string state  # waiting, running, stopping, paused, succeeded, failed, cancelled or lost
string reason  # why it failed, was lost, or is still running after a stop
