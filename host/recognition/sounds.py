"""A rough guide to which words sound alike, for choosing what is worth scoring."""

import re
from functools import lru_cache

from jellyfish import metaphone
from rapidfuzz import fuzz

from host.text import identity


@lru_cache(maxsize=4096)
def sound_key(text: str) -> tuple[str, str]:
    """The consonants as they sound, and the vowels as they are written."""
    letters = identity(text)
    return metaphone(letters), re.sub("[^aeiou]", "", letters.replace("y", "i"))


def resemblance(one: str, other: str) -> float:
    """From 0 to 100."""
    by_letters = fuzz.ratio(identity(one), identity(other))
    return max(by_letters, (by_letters + fuzz.ratio(sound_key(one)[0], sound_key(other)[0])) / 2)
