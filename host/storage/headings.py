"""What the columns of a form's or a spreadsheet's export hold, from their headings."""

import re
from collections.abc import Sequence

from anyascii import anyascii

_NUMBERS = {
    word: str(number)
    for words in ("one two three four five", "first second third fourth fifth")
    for number, word in enumerate(words.split(), 1)
}
_FAVORITE = r"fav(ou?rites?|es?|s)?"

# The first that matches decides. A question may mention another column: "Favorite 1 for the theme".
_KINDS = (
    (None, r"(time ?stamp|e ?mail|user ?name|surname|(last|family) name|comments?|feedback)"),
    (None, r"^(points|score|notes?)"),
    ("round", r"^(which )?round( number| no)?( 1 or 2)?$"),
    ("theme", r"^(what is |what s )?(your |the )?(theme|topic|category|prompt)"),
    ("dislike", r"(dislike[sd]?|hate[sd]?|(not|don ?t) like|can t stand)"),
    ("dislike", r"(joker|broken heart|zero|0)"),
    ("least", rf"(least {_FAVORITE}|worst)"),
    ("favorites", _FAVORITE),
    ("theme", r"(theme|topic|category|prompt|subject)$"),
    ("favorites", r"(best|top|rank|ranked|ranking|choice|pick|place)"),
    ("favorites", r"^(no |number )?([1-5]|first|second|third|fourth|fifth)( st| nd| rd| th)?$"),
    ("items", r"(items?|cards?|answers?|things?)"),
    ("theme", r"(theme|topic|category|prompt|subject)"),
    ("name", r"(names?|nickname|player|writer|who|author|guest|participant)"),
)


def columns_under(headings: Sequence[str]) -> dict[str, list[int]]:
    """By the kind of their cells. Numbered columns are in the order of their numbers."""
    words = [_words(heading) for heading in headings]
    columns: dict[str, list[int]] = {}
    for column, heading in enumerate(words):
        if kind := _kind(heading):
            columns.setdefault(kind, []).append(column)
    # "Least favorite" is the last of the five, or else it is what follows them.
    for column in columns.pop("least", []):
        is_fifth = "dislike" in columns or _number(words[column]) == "5"
        columns.setdefault("favorites" if is_fifth else "dislike", []).append(column)
    if "dislike" in columns and "favorites" not in columns and "items" in columns:
        columns["favorites"] = columns.pop("items")
    if "favorites" in columns:
        numbers = {column: _number(words[column]) or "" for column in columns["favorites"]}
        by_number = sorted(numbers.values()) == list("12345")
        columns["favorites"].sort(key=lambda column: (numbers[column] if by_number else "", column))
    return columns


def _words(heading: str) -> str:
    """Without the number that a form gives to the question itself: "3. Favorite 1"."""
    question = re.sub(r"^q?\d+[.):] (?=.*[a-z])", "", anyascii(heading).lower().strip())
    return " ".join(re.findall(r"[a-z]+|\d+", question))


def _kind(words: str) -> str | None:
    return next((kind for kind, sign in _KINDS if re.search(rf"\b{sign}\b", words)), None)


def _number(words: str) -> str | None:
    numbers = (_NUMBERS.get(word, word) for word in words.split())
    return next(filter(str.isdigit, numbers), None)
