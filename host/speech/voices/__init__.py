"""Text to sound: the host's voices, and other voices for synthetic players."""
