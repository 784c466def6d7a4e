# A stretch of mono sound.
uint32 rate  # samples a second
float32[] samples  # -1 to 1
bool last  # the recording ends here
