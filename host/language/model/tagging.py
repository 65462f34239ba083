"""From the chance of each tag on each word to the likeliest ways to cut a line into spans."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence

from host.dialogue.requests import Slot
from host.language.model.inputs import Word
from host.language.spans import Span
from host.rules.cards import RANKS

OUTSIDE, INSIDE = "outside", "inside"  # of any span, and of the one that has begun
VALUED = (Slot.RANK, Slot.WAS)  # whose first tag says which rank the words stand for
TAGS = (
    OUTSIDE,
    INSIDE,
    *(slot.value for slot in Slot if slot not in VALUED),
    *(f"{slot} {rank}" for slot in VALUED for rank in RANKS),
)

_IN_ONE_WORD = re.compile(r"\d[,.:]\d|\w-\w")  # as in "20,000" and "Ha-neul", which are never cut
_BEAM = 8
_UNLIKELY = 0.01


def likeliest_spans(
    text: str, words: Sequence[Word], tags: Sequence[Mapping[str, float]], slots: Collection[Slot]
) -> Iterator[tuple[list[Span], float]]:
    beam: list[tuple[tuple[str, ...], float]] = [((), 1.0)]
    for n, chances in enumerate(tags):
        joint = text[words[n - 1].end - 1 : words[n].start + 1] if n else ""
        if _IN_ONE_WORD.fullmatch(joint) and not {*VALUED} & {*slots}:
            beam = [((*path, OUTSIDE if path[-1] == OUTSIDE else INSIDE), p) for path, p in beam]
            continue
        likely = [(tag, chance) for tag, chance in chances.items() if chance >= _UNLIKELY]
        longer = [
            ((*path, tag), so_far * chance)
            for path, so_far in beam
            for tag, chance in likely
            if tag != INSIDE or (path and path[-1] != OUTSIDE)
        ]
        longer = longer or [((*path, OUTSIDE), so_far) for path, so_far in beam]
        beam = sorted(longer, key=lambda each: -each[1])[:_BEAM]
    total = sum(chance for _, chance in beam)
    for path, chance in beam:
        yield [span for span in _spans(text, words, path) if span.slot in slots], chance / total


def _spans(text: str, words: Sequence[Word], path: Sequence[str]) -> Iterator[Span]:
    last_end = 0
    for first, tag in enumerate(path):
        if tag in (OUTSIDE, INSIDE):
            continue
        after = next((n for n in range(first + 1, len(path)) if path[n] != INSIDE), len(path))
        start, end = words[first].start, words[after - 1].end
        slot, _, rank = tag.partition(" ")
        is_apart = bool(re.search("[,.;!?]", text[last_end:start]))
        yield Span(Slot(slot), _with_signs(text, start, end), int(rank) if rank else None, is_apart)
        last_end = end


def _with_signs(text: str, start: int, end: int) -> str:
    """Signs that touch the words belong to them, as in "$5" and "C++", unless a word follows."""
    before = re.search(r"(?:^|\s)([^\w\s]*)$", text[:start])
    after = re.match(r"[^\w\s]*(?=\s|$)", text[end:])
    return (before[1] if before else "") + text[start:end] + (after[0] if after else "")
