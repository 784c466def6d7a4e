"""VLK-RL's constraint verifier: a respondent, a judge and a text-to-slot mapper."""
