"""The one loop that serves voice, typing, scripts and phones."""
