"""Names, themes and items: answers that may be any words, and so must be told from chatter."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from jellyfish import metaphone
from rapidfuzz import fuzz

from host.language.lexicon import Lexicon, Numbers
from host.language.reading import Verdict
from host.language.similarity import SAME_SOUND, similarity
from host.language.utterance import Utterance
from host.rules.cards import HAND_SIZE

_LONGEST_NAME = 3  # words
_LONGEST_TITLE = 12
_NEAR_MISS = 79.0  # similarity at which an item takes a known spelling
_SEPARATOR = re.compile(r"[,;]\s|[,;]$|[.!?]\s")


def as_written(said: Utterance) -> str:
    """Without the full stop that a recogniser adds, or the quotes that a typist does."""
    text = said.written.strip(" ,;:")
    if not re.search(r"\w\.\w\.$", text):
        text = text.rstrip(".")
    return text[1:-1] if len(text) > 2 and text[0] == text[-1] == '"' else text


def without_preamble(lexicon: Lexicon, said: Utterance) -> Utterance:
    while length := said.opening(lexicon.phrases("acknowledgements")):
        if length < len(said) and "," not in said.gap_after(length - 1):
            break
        said = said.cut(length)
    return said


def plausibility(lexicon: Lexicon, said: Utterance) -> Verdict:
    """How much the words look like a title, and how little like a remark."""
    if not said or len(said) > _LONGEST_TITLE:
        return Verdict.IGNORE
    capitals = sum(said.source[start].isupper() for start, _ in set(said.spans[1:]))
    if capitals * 2 >= len(said) > 1:
        return Verdict.ACT
    if said.opening(lexicon.phrases("chatter_openers")):
        return Verdict.IGNORE
    if said.opening(lexicon.phrases("acknowledgements")):
        return Verdict.CONFIRM
    pronouns = sum(lexicon.is_in("pronouns", word) for word in said.words)
    if pronouns and len(said) > 1:
        return Verdict.CONFIRM if pronouns == 1 and len(said) <= 5 else Verdict.IGNORE
    return Verdict.ACT


def names(lexicon: Lexicon, said: Utterance) -> list[str]:
    """The names in a list; none if it does not look like one."""
    if said.opening(lexicon.phrases("chatter_openers")):
        return []
    listed = _pieces(lexicon, said)
    parts = (part for piece in listed for part in _split_at_and(lexicon, piece))
    pieces = [
        p for part in parts if (p := part.cut(part.opening(lexicon.phrases("before_a_name"))))
    ]
    if len(listed) == 1 and len(said) > 2:
        pieces = [name for piece in pieces for name in _split_names(lexicon, piece)]
        if not all(_could_be_name(lexicon, piece) for piece in pieces):
            return []
    found = [name_from(piece) for piece in pieces if _could_be_name(lexicon, piece)]
    return found if len(found) * 2 > len(pieces) else []


def is_one_name(lexicon: Lexicon, said: Utterance) -> bool:
    """ "Mary Jane" and "big Sam" are; "pizza toppings" is more likely a stray remark."""
    return said.written.istitle() or len([*_split_names(lexicon, said)]) == 1


def name_from(said: Utterance) -> str:
    text = as_written(said).rstrip("!?")
    return " ".join(word[0].upper() + word[1:] for word in text.split()) if text.islower() else text


def sound_alike(lexicon: Lexicon, one: str, other: str) -> bool:
    sounds = [lexicon.sound(lexicon.split(name).words) for name in (one, other)]
    return sounds[0] == sounds[1] or (
        metaphone(sounds[0]) == metaphone(sounds[1]) and fuzz.ratio(*sounds) >= 90
    )


def items(lexicon: Lexicon, said: Utterance, room: int, known: Sequence[str]) -> list[Utterance]:
    """A dictated list, item by item. `room` is how many the hand still lacks."""
    if _known_spelling(lexicon, said, known, SAME_SOUND):
        return [said]
    pieces = numbered_pieces(lexicon, said, HAND_SIZE - room + 1) or _pieces(lexicon, said)
    if len(pieces) == 1:
        return _unpunctuated(lexicon, said, room)
    *others, last = pieces
    if lexicon.is_in("and", last.words[0]) and len(last) > 1:
        return [*others, last.cut(1)]
    parts = _split_at_and(lexicon, last, limit=1)
    one_short = len(pieces) + 1 in (room, HAND_SIZE) and len(pieces) != room
    if one_short and "&" not in last.written and not _known_spelling(lexicon, last, known):
        return [*others, *parts]
    return pieces


def snapped(lexicon: Lexicon, said: Utterance, known: Sequence[str], exact: Sequence[str]) -> str:
    """The item in a known spelling if it is near one. Of `exact`, only the same words count."""
    same = (title for title in exact if said.words in lexicon.forms(title))
    return next(same, None) or _known_spelling(lexicon, said, known) or as_written(said)


def spelt(lexicon: Lexicon, said: Utterance) -> str | None:
    """The word that some letters spell; None if they are mostly not letters."""
    said = lexicon.split(said.written, Numbers.BY_DIGIT)
    letters, strays, repeat, place = "", 0, 1, 0
    while place < len(said):
        rest = said.cut(place)
        start, end = rest.spans[0]
        length = rest.opening(lexicon.letters)
        if (
            letters
            and (aside := rest.opening(lexicon.phrases("as_in")))
            and rest.source[start].isalpha()
        ):
            length = aside + 1  # "B as in banana"
        elif length:
            letters, repeat = letters + lexicon.letters[rest.words[:length]] * repeat, 1
        elif lexicon.is_in("double", rest.words[0]):
            repeat = 2
        elif lexicon.is_in("space", rest.words[0]):
            letters += " "
        elif (token := rest.source[start:end]).isupper() or token.isdecimal():
            letters += token.lower()  # recognisers run letters together: "GL OOM"
            length = rest.spans.count((start, end))
        elif not lexicon.is_in("capital", rest.words[0]):
            strays += 1
        place += length or 1
    return letters.strip().title() if letters.strip() and strays * 4 <= len(letters) else None


def _known_spelling(
    lexicon: Lexicon, said: Utterance, known: Sequence[str], at_least: float = _NEAR_MISS
) -> str | None:
    def score(title: str) -> float:
        forms = (form for form in lexicon.forms(title) if not _is_sequel(lexicon, said, form))
        return max((similarity(lexicon, said.words, form) for form in forms), default=0.0)

    best = max(known, key=score, default=None)
    return best if best and score(best) >= at_least else None


def _is_sequel(lexicon: Lexicon, said: Utterance, form: tuple[str, ...]) -> bool:
    """Aliens is no slip for Alien, nor Rocky 3 for Rocky 2."""
    one, other = "".join(said.words), "".join(form)
    numbers = [{w for w in ws if lexicon.is_in("number_words", w)} for ws in (said.words, form)]
    longer = one != other and (one.startswith(other) or other.startswith(one))
    return longer or (all(numbers) and numbers[0] != numbers[1])


def _pieces(lexicon: Lexicon, said: Utterance) -> list[Utterance]:
    def ends_piece(place: int) -> bool:
        gap, word = said.gap_after(place), said.words[place]
        if (
            gap.startswith(".")
            and "," not in gap
            and (len(word) == 1 or lexicon.is_in("abbreviations", word))
        ):
            return False
        in_number = gap == "," and said.source[said.spans[place][1] - 1].isdecimal()
        return bool(_SEPARATOR.search(gap)) and not in_number

    cuts = [place + 1 for place in range(len(said) - 1) if ends_piece(place)]
    return [said.cut(start, end) for start, end in pairwise([0, *cuts, len(said)])]


def numbered_pieces(lexicon: Lexicon, said: Utterance, first: int) -> list[Utterance]:
    """ "One, nachos. Two, pretzels. Three, mochi", with or without "card" before each number."""
    marked = int(lexicon.is_in("list_markers", said.words[0]))
    places: list[int] = []
    for place in range(marked, len(said)):
        wanted = lexicon.split(str(first + len(places))).words
        announced = not marked or lexicon.is_in("list_markers", said.words[place - 1])
        ends_a_title = said.words[place + 1 : place + 2] == wanted and places  # "Troll 2, 2. Up"
        if said.words[place : place + 1] == wanted and announced and not ends_a_title:
            places.append(place)
    bounds = pairwise([*places, len(said) + marked])
    pieces = [said.cut(start + 1, end - marked) for start, end in bounds]
    return pieces if places[:1] == [marked] and len(pieces) > 2 - marked and all(pieces) else []


def _unpunctuated(lexicon: Lexicon, said: Utterance, room: int) -> list[Utterance]:
    """Six plain words for an empty hand are six items; anything else is one."""
    words = [said.cut(n, n + 1) for n, w in enumerate(said.words) if not lexicon.is_in("and", w)]
    plain = not any(lexicon.is_in("small_words", word.words[0]) for word in words)
    return (
        words
        if plain and len({w.spans for w in words}) == len(words) == room == HAND_SIZE
        else [said]
    )


def _split_at_and(lexicon: Lexicon, said: Utterance, limit: int | None = None) -> list[Utterance]:
    places = [n for n, word in enumerate(said.words) if lexicon.is_in("and", word)][:limit]
    parts = (said.cut(start + 1, end) for start, end in pairwise([-1, *places, len(said)]))
    return [part for part in parts if part]


def _split_names(lexicon: Lexicon, said: Utterance) -> Iterator[Utterance]:
    start = 0
    for place, (word, following) in enumerate(pairwise(said.words)):
        joined = (
            " " not in said.gap_after(place)
            or lexicon.is_in("name_prefixes", word)
            or lexicon.is_in("name_suffixes", following)
            or (len(following) == 1 and following.isascii())
        )
        if not joined:
            yield said.cut(start, place + 1)
            start = place + 1
    yield said.cut(start)


def _could_be_name(lexicon: Lexicon, said: Utterance) -> bool:
    first, *rest = said.words
    words = [first, *(word for word in rest if len(word) > 1)]  # "Sam A" has an initial
    if any(lexicon.is_in(kind, word) for kind in ("pronouns", "not_names") for word in words):
        return False
    return len(said) <= _LONGEST_NAME and not said.opening(lexicon.phrases("chatter_openers"))
