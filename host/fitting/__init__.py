"""Rebuilding what is fitted: the trust in each recogniser, and the reading of ordinary speech."""
