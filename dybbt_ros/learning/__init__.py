"""Training of System 1."""
