"""Words to meaning, and lines to words. Everything English is in the YAML it loads."""
