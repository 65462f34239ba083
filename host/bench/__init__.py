"""Measurements of accuracy, pace and footprint."""
