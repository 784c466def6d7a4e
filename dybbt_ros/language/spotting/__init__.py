"""Finding values in a sentence."""
