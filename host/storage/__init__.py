"""Everything read from or kept on disk: packs, tables, scripts, settings, saved games."""
