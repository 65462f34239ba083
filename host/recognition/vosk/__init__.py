"""Vosk: small, streaming, and held to a grammar built for each turn."""
