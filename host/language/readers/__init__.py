"""From matched templates to meanings: one module for each part of the game."""
