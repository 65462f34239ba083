"""Exact sentences: the quick path, the recognisers' grammar, and all that a language needs."""
