"""What every other package shares: acts, events, the domain, errors and protocols."""
