"""From a domain file and its tables to a `Domain`, with errors that give file, line and fix."""
