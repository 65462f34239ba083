"""The evidence in one transcript of a sentence, which needs no further decoding."""

import re
from collections.abc import Sequence

from host.evidence import Hypothesis, Phrase, Source
from host.recognition.whisper.model import Decoding, WhisperModel
from host.recognition.whisper.phrases import Spelt
from host.text import identity

_NEAR_MISS = 3.5  # of log-probability, behind the word that was written


def readings(model: WhisperModel, heard: Decoding, ranks: Sequence[Phrase]) -> list[Hypothesis]:
    """The transcript, and the same with any rank that was only narrowly passed over.

    Titles are not put in like that, since it made as many cards of talk as it saved.
    """
    words, spelt = heard.text.split(), [Spelt.of(model, rank) for rank in ranks]
    written = {identity(way) for rank in ranks for way in rank.spellings}
    misses = [
        (rank.chance(heard.word_openings[place]) - score, place, rank.text)
        for place, score in enumerate(heard.word_scores)
        if written.isdisjoint(map(identity, words[place : place + 2]))
        for rank in spelt
    ]
    scores = tuple(heard.word_scores)
    hypotheses = [Hypothesis(heard.text, Source.PROMPTED, heard.score, word_scores=scores)]
    lead, place, text = max(misses, default=(-_NEAR_MISS, 0, ""))
    if lead > -_NEAR_MISS:
        words[place] = text + re.split(r"\w", words[place])[-1]
        hypotheses.append(Hypothesis(" ".join(words), Source.MENDED, heard.score + min(0, lead)))
    return hypotheses
