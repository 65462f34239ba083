"""Plain words that remember where in the original text they came from."""

from collections.abc import Iterable
from dataclasses import dataclass

Words = tuple[str, ...]


@dataclass(frozen=True)
class Utterance:
    source: str
    words: Words
    spans: tuple[tuple[int, int], ...]  # of each word in the source

    def __len__(self) -> int:
        return len(self.words)

    def cut(self, start: int, end: int | None = None) -> "Utterance":
        return Utterance(self.source, self.words[start:end], self.spans[start:end])

    @property
    def written(self) -> str:
        """These words as they were given, with any punctuation that touches them."""
        if not self.words:
            return ""
        start, end = self.spans[0][0], self.spans[-1][1]
        while start and self._is_attached(start - 1):
            start -= 1
        while end < len(self.source) and self._is_attached(end):
            end += 1
        return self.source[start:end]

    def opening(self, phrases: Iterable[Words]) -> int:
        """The length of the longest of the phrases that this starts with, or 0."""
        return max((len(p) for p in phrases if self.words[: len(p)] == p), default=0)

    def closing(self, phrases: Iterable[Words]) -> int:
        return max((len(p) for p in phrases if self.words[-len(p) :] == p), default=0)

    def gap_after(self, place: int) -> str:
        """What is written between a word and the next."""
        end = self.spans[place + 1][0] if place + 1 < len(self) else self.spans[place][1]
        return self.source[self.spans[place][1] : end]

    def _is_attached(self, index: int) -> bool:
        return not (self.source[index].isspace() or self.source[index].isalnum())
