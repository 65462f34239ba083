"""Sound into evidence: where speech begins and ends, and what it may say."""
