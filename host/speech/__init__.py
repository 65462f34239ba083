"""Recognisers, voices and the store of their models."""
