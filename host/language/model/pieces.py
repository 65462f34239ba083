"""Cutting words into the pieces that the encoder knows, as BERT's tokeniser does."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from anyascii import anyascii

_MOST_PIECES = 5  # of one word: any more only say that it is a rare one


class Vocabulary:
    def __init__(self, pieces: Sequence[str]) -> None:
        self._numbers = {piece: number for number, piece in enumerate(pieces)}
        self.start, self.end = self._numbers["[CLS]"], self._numbers["[SEP]"]
        self.pieces = lru_cache(maxsize=4096)(self._pieces)

    def _pieces(self, word: str) -> list[int]:
        plain = anyascii(word).lower()
        plain = "".join(filter(str.isalnum, plain)) or plain[:1]
        return [*self._longest_first(plain[:30])][:_MOST_PIECES] or [self._numbers["[UNK]"]]

    def _longest_first(self, rest: str) -> Iterator[int]:
        mark = ""
        while length := next(
            (n for n in range(len(rest), 0, -1) if mark + rest[:n] in self._numbers), 0
        ):
            yield self._numbers[mark + rest[:length]]
            rest, mark = rest[length:], "##"
