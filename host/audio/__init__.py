"""The sound device and the signal work around it."""
