"""OpenAI's Whisper on ctranslate2, with no torch."""
