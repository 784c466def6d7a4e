"""The turn loop, the belief tracker, the activation manager and the guard."""
