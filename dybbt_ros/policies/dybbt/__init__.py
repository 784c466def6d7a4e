"""DyBBT: a meta-controller chooses between a fast and a deliberate system."""
