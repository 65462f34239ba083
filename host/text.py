"""Players' text, made safe to show and fair to compare."""

import unicodedata

MAX_ITEM_LENGTH = 120
MAX_THEME_LENGTH = 200
MAX_NAME_LENGTH = 40

_DIRECTION_OVERRIDES = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def tidy(text: str) -> str:
    """One line, single-spaced, with nothing that could steer a terminal or break an encoder."""
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    harmless = (
        " " if unicodedata.category(c) in ("Cc", "Cs") or c in _DIRECTION_OVERRIDES else c
        for c in text
    )
    return " ".join(unicodedata.normalize("NFC", "".join(harmless)).split())


def identity(text: str) -> str:
    """Equal for two names or items that differ only in case, accents, spacing or punctuation."""
    folded = unicodedata.normalize("NFKD", text.casefold())
    kept = (c for c in folded if c in "+#" or unicodedata.category(c)[0] in "LNS")
    return "".join(kept) or folded
