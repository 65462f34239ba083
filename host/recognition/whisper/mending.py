"""A sentence whose one important word came out wrong: "it's a wild", "I'll play ray cubic"."""

from collections.abc import Iterator, Sequence

from host.evidence import Phrase
from host.recognition.sounds import resemblance
from host.recognition.whisper.model import Decoding
from host.text import identity

_MOST = 2
_WORTH_SCORING = 65  # of 100, for resemblance and doubt together
_DOUBT = 15  # what each unit of log-probability that the words lack is worth, up to two


def doubts(transcript: Decoding, terms: Sequence[Phrase]) -> list[float | None]:
    """The log-probability that each word lacks; None for a word that is part of a term."""
    words = [identity(word) for word in transcript.text.split()]
    wanted = {identity(way) for term in terms for way in term.spellings}
    found: list[float | None] = [-score for score in transcript.word_scores]
    for start, end in ((i, j) for j in range(len(found) + 1) for i in range(j)):
        if "".join(words[start:end]) in wanted:
            found[start:end] = [None] * (end - start)
    return found


def mended(transcript: Decoding, terms: Sequence[Phrase]) -> list[str]:
    """The transcript with a term in place of doubtful words that sound like it, likeliest first."""
    words, doubt = transcript.text.rstrip(".!?").split(), doubts(transcript, terms)
    found = (max(_repairs(words, doubt, term.text), default=(0, "")) for term in terms)
    return [text for merit, text in sorted(found, reverse=True)[:_MOST] if merit >= _WORTH_SCORING]


def _repairs(
    words: list[str], doubt: Sequence[float | None], term: str
) -> Iterator[tuple[float, str]]:
    size = len(term.split())
    for length in range(max(1, size - 1), min(size + 3, len(words))):
        for start, end in enumerate(range(length, len(words) + 1)):
            lacking = [each for each in doubt[start:end] if each is not None]
            if len(lacking) == length:
                merit = resemblance(" ".join(words[start:end]), term)
                merit += _DOUBT * min(2, sum(lacking) / length)
                comma = "," if words[end - 1].endswith(",") else ""
                yield merit, " ".join([*words[:start], term + comma, *words[end:]])
