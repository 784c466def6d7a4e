# A stretch of sound.
uint32 rate  # samples a second, of each channel
uint8 channels  # interleaved; 0 is taken as 1
float32[] samples  # -1 to 1
bool last  # the recording ends here
