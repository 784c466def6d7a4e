"""DyBBT's reward (B.5.2), in turns."""

LIMIT = 20  # the paper's L
SUCCESS, FAILURE = 2.0 * LIMIT, -1.0 * LIMIT
SAID_BACK = 0.2  # its R_penalty: each value that the user has to sit through
