"""The policies that the activation manager runs."""
