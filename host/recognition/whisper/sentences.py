"""The evidence in one transcript of a sentence, which needs no further decoding."""

import re
from collections.abc import Iterator, Sequence

from host.evidence import Hypothesis, Phrase, Source
from host.recognition.whisper.model import Decoding, WhisperModel
from host.recognition.whisper.phrases import Spelt
from host.text import identity

_NEAR_MISS = 3.5  # of log-probability, behind the word that was written


def readings(model: WhisperModel, heard: Decoding, terms: Sequence[Phrase]) -> list[Hypothesis]:
    """The transcript, and the same with any rank or title that was only narrowly passed over."""
    words, scores = heard.text.split(), heard.word_scores
    found = [*_terms_in(words, len(scores), terms)]
    term = min((sum(scores[span]) for span in found), default=0)
    cues = {"has_term": bool(found), "term": term, "weakest": min(scores)}
    hypotheses = [Hypothesis(heard.text, Source.PROMPTED, heard.score, cues)]
    # The first token of a longer word or title says little about the rest.
    short = [Spelt.of(model, t) for t in terms if len(model.tokens(t.text.lower())) == 1]
    misses = [
        (phrase.chance(heard.word_openings[place]) - scores[place], place, phrase.text)
        for place in range(len(scores))
        if not any(span.start <= place < span.stop for span in found)
        for phrase in short
    ]
    lead, place, text = max(misses, default=(-_NEAR_MISS, 0, ""))
    if lead > -_NEAR_MISS:
        words[place] = text + re.split(r"\w", words[place])[-1]
        hypotheses.append(Hypothesis(" ".join(words), Source.MENDED, heard.score + min(0, lead)))
    return hypotheses


def _terms_in(words: Sequence[str], count: int, terms: Sequence[Phrase]) -> Iterator[slice]:
    plain = [*map(identity, words)]
    wanted = {identity(way) for term in terms for way in term.spellings}
    spans = (slice(start, end) for end in range(count + 1) for start in range(end))
    return (span for span in spans if "".join(plain[span]) in wanted)
