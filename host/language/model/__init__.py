"""The trained reader: its input, its runtime, and its spans."""
