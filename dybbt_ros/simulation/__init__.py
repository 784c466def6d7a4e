"""Simulated users, their noisy channel, and generated domains."""
