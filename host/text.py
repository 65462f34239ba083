"""Players' text, made safe to show and fair to compare."""

import unicodedata
from functools import lru_cache

MAX_ITEM_LENGTH = 120
MAX_THEME_LENGTH = 200
MAX_NAME_LENGTH = 40

_DIRECTION_OVERRIDES = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
_INVISIBLE = ("Cc", "Cf", "Cs", "Me", "Mn", "Zl", "Zp", "Zs")
_FILLERS = frozenset(
    "\u115f\u1160\u2800\u3164\uffa0"
)  # letters and signs that are drawn as nothing


def tidy(text: str) -> str:
    """One line, single-spaced, with nothing that could steer a terminal or break an encoder."""
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    harmless = (
        " " if unicodedata.category(c) in ("Cc", "Cs") or c in _DIRECTION_OVERRIDES else c
        for c in text
    )
    return " ".join(unicodedata.normalize("NFC", "".join(harmless)).split())


def is_blank(text: str) -> bool:
    """Whether there is nothing to see."""
    return all(unicodedata.category(c) in _INVISIBLE or c in _FILLERS for c in text)


@lru_cache(maxsize=4096)
def identity(text: str) -> str:
    """Equal for two names or items that differ only in case, accents, spacing or punctuation.

    Only Latin letters have accents. In other scripts a mark makes another letter.
    """
    folded = unicodedata.normalize("NFKD", text.casefold())
    kept = ""
    for character in folded:
        category = unicodedata.category(character)[0]
        is_spelling = category == "M" and _takes_marks(kept[-1:]) and not _is_selector(character)
        kept += character if character in "+#" or category in "LNS" or is_spelling else ""
    return kept or folded


def spelling(text: str) -> str:
    """Stricter than `identity`, for answers: Rosé is not Rose."""
    folded = unicodedata.normalize("NFKD", text.casefold())
    lettered = (c for c in folded if unicodedata.category(c)[0] in "LMN" and not _is_selector(c))
    return f"{identity(text)} {''.join(lettered)}"


@lru_cache(maxsize=4096)
def words_of(text: str) -> frozenset[str]:
    """For telling which texts are about the same things. A final "s" makes no difference."""
    return frozenset(identity(word).removesuffix("s") for word in text.split())


def skeleton(text: str) -> str:
    """Looser than `identity`: with no marks at all."""
    return "".join(c for c in identity(text) if unicodedata.category(c)[0] != "M")


def _takes_marks(base: str) -> bool:
    lettered = bool(base) and unicodedata.category(base)[0] in "LM"
    return lettered and not unicodedata.name(base, "").startswith("LATIN")


def _is_selector(character: str) -> bool:
    return unicodedata.name(character, "").startswith("VARIATION")
