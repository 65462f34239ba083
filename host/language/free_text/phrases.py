"""What all free text needs: tidying, cutting up, and a guess at whether it is an answer."""

import re
from itertools import pairwise

from host.language.lexicon import Lexicon
from host.language.reading import Verdict
from host.language.utterance import Utterance

_LONGEST_TITLE = 12  # words
_LONGEST_DOUBTFUL_TITLE = 5
_SEPARATOR = re.compile(r"[,;]\s|[,;]$|[.!?]\s")


def as_written(said: Utterance) -> str:
    """Without the full stop that a recogniser adds, or the quotes that a typist does."""
    text = said.written.strip(" ,;:")
    if not re.search(r"\w\.\w\.$|, [A-Z][a-z]{1,2}\.$", text):
        text = text.rstrip(".")
    return text[1:-1] if len(text) > 2 and text[0] + text[-1] in ('""', "\u201c\u201d") else text


def without_preamble(lexicon: Lexicon, said: Utterance) -> Utterance:
    while length := said.opening(lexicon.phrases("acknowledgements")):
        if length < len(said) and "," not in said.gap_after(length - 1):
            break
        said = said.cut(length)
    return said


def is_title_case(said: Utterance) -> bool:
    """ "I" has its capital anywhere, so it proves nothing."""
    words = [said.source[start:end] for start, end in set(said.spans[1:])]
    capitals = sum(word[0].isupper() and word.partition("'")[0] != "I" for word in words)
    return capitals * 2 >= len(said) > 1


def plausibility(lexicon: Lexicon, said: Utterance) -> Verdict:
    """How much the words look like a title, and how little like a remark."""
    if not said or len(said) > _LONGEST_TITLE:
        return Verdict.IGNORE
    if is_title_case(said):
        return Verdict.ACT
    if said.opening(lexicon.phrases("chatter_openers")):
        return Verdict.IGNORE
    if said.opening(lexicon.phrases("acknowledgements")) or said.words in lexicon.phrases(
        "reactions"
    ):
        return Verdict.CONFIRM
    pronouns = sum(lexicon.is_in("pronouns", word) for word in said.words)
    if not pronouns or len(said) == 1:
        return Verdict.ACT
    doubtful = pronouns == 1 and len(said) <= _LONGEST_DOUBTFUL_TITLE
    return Verdict.CONFIRM if doubtful else Verdict.IGNORE


def split_at_punctuation(lexicon: Lexicon, said: Utterance) -> list[Utterance]:
    def ends_piece(place: int) -> bool:
        gap, word = said.gap_after(place), said.words[place]
        abbreviated = len(word) == 1 or lexicon.is_in("abbreviations", word)
        if abbreviated and gap.startswith(".") and "," not in gap:
            return False
        quoted = (
            len(
                re.findall(
                    '["\u201c\u201d]', said.source[: said.spans[place + 1][0]].rstrip('"\u201c')
                )
            )
            % 2
        )
        if quoted or lexicon.is_in("title_suffixes", said.words[place + 1]):
            return False  # "Monsters, Inc."
        in_number = gap == "," and said.source[said.spans[place][1] - 1].isdecimal()
        return bool(_SEPARATOR.search(gap)) and not in_number

    cuts = [place + 1 for place in range(len(said) - 1) if ends_piece(place)]
    return [said.cut(start, end) for start, end in pairwise([0, *cuts, len(said)])]


def split_at_and(lexicon: Lexicon, said: Utterance, limit: int | None = None) -> list[Utterance]:
    places = [n for n, word in enumerate(said.words) if lexicon.is_in("and", word)][:limit]
    parts = (said.cut(start + 1, end) for start, end in pairwise([-1, *places, len(said)]))
    return [part for part in parts if part]


def without_hesitations(lexicon: Lexicon, said: Utterance) -> Utterance:
    """Those at the ends. "Uh huh", "ER" and "A-ha" are words, though."""

    def hesitates(place: int) -> bool:
        start, end = said.spans[place]
        attached = said.source[start - 1 : start] == "-"
        shouted = said.source[start:end].isupper()
        return lexicon.is_in("hesitations", said.words[place]) and not (attached or shouted)

    while said and hesitates(0) and not said.opening(lexicon.phrases("not_hesitations")):
        said = said.cut(1)
    while said and hesitates(-1):
        said = said.cut(0, -1)
    return said
