"""Sentences into sound: the host's voices, and their cache."""
