"""What the classifier and the taggers see of a sentence. Fitting and play share this."""

from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

RARE = "<rare>"  # any word that the examples hardly have


@dataclass(frozen=True)
class Token:
    word: str  # folded, or the stand-in for a mention
    shown: str  # to the encoder: with its apostrophe
    start: int  # its words in the utterance
    end: int
    capital: bool = False
    kind: str = ""  # card, rank or player, if it is a mention


def sentence_of(tokens: Sequence[Token]) -> str:
    return " ".join(token.shown for token in tokens)


def sentence_features(
    tokens: Sequence[Token], situation: str, is_question: bool, common: Container[str]
) -> Iterator[str]:
    words = _words(tokens, common)
    kinds = sorted({token.kind for token in tokens} - {""})
    yield f"@{situation}"
    yield f"@{situation} {' '.join(kinds)}"
    yield f"@{situation} length {min(len(words), 12) // 2}"
    yield f"@{situation} rare {round(3 * words.count(RARE) / len(words))}"
    yield f"cards {sum(token.kind == 'card' for token in tokens)}"
    yield from ["?"] * is_question
    yield from dict.fromkeys(words)
    padded = ["^", *words, "$"]
    yield from dict.fromkeys(map(" ".join, pairwise(padded)))
    yield from dict.fromkeys(map(" ".join, zip(padded, padded[1:], padded[2:], strict=False)))
    # What comes before and after the thing named tells a move from a remark about it.
    for place in [n for n, token in enumerate(tokens) if token.kind in ("card", "rank")][-1:]:
        kind = tokens[place].kind
        yield f"{kind} tail {min(4, len(words) - place - 1)}"
        yield from {f"{word} < {kind}": None for word in words[:place]}
        yield from {f"{kind} > {word}": None for word in words[place + 1 :]}


def token_features(tokens: Sequence[Token], place: int, common: Container[str]) -> Iterator[str]:
    """For telling the card, rank or name that is meant from the other words."""
    words = ["^", "^", "^", *_words(tokens, common), "$", "$"]
    token, here = tokens[place], place + 3
    later = [other for other in tokens[place + 1 :] if other.kind == token.kind]
    yield "bias"
    yield f"capital {token.capital} {place == 0}"
    yield from ["last of its kind"] * bool(token.kind and not later)
    yield from (f"{offset} {words[here + offset]}" for offset in range(-3, 3))
    yield f"before {words[here - 2]} {words[here - 1]}"
    yield f"after {words[here + 1]} {words[here + 2]}"
    yield f"around {words[here - 1]} {words[here + 1]}"


def stand_ins_for(kind: str, count: int, stand_ins: Mapping[str, Sequence[str]]) -> str:
    """One plain word for the first card or player that is named, and another for any other."""
    words = stand_ins.get(kind) or [kind]
    return words[min(count, len(words) - 1)]


def _words(tokens: Sequence[Token], common: Container[str]) -> list[str]:
    return [token.word if token.kind or token.word in common else RARE for token in tokens]
