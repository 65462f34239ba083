"""The evidence in one transcript of a sentence, which needs no further decoding."""

import re
from collections.abc import Iterator

from host.evidence import Hypothesis, Listening, Phrase, Source
from host.recognition.sounds import resemblance
from host.recognition.whisper.model import Decoding, WhisperModel
from host.recognition.whisper.phrases import Spelt
from host.text import identity

_NEAR_MISS = 3.5  # of log-probability, behind the word that was written
_LIKENESS = 25  # points of resemblance, of 100, that are worth one of log-probability
_LONGER_THAN_FILLER = 3  # letters


def readings(model: WhisperModel, heard: Decoding, listening: Listening) -> list[Hypothesis]:
    """The transcript, and the same with a rank or a title's word that was narrowly passed over."""
    words, scores = heard.text.split(), [*heard.word_scores]
    found = [Hypothesis(heard.text, Source.PROMPTED, heard.score, word_scores=tuple(scores))]
    wanted = listening.ranks or [*_title_words(listening, heard.text)]
    spelt = [Spelt.of(model, phrase) for phrase in wanted]
    written = {identity(way) for phrase in wanted for way in phrase.spellings}
    misses = [
        (phrase.chance(opening) - score, resemblance(words[place], phrase.text), place, phrase.text)
        for place, (score, opening) in enumerate(zip(scores, heard.word_openings, strict=True))
        if written.isdisjoint(map(identity, words[place : place + 2]))
        for phrase in spelt
    ]
    if near := [miss for miss in misses if _promise(miss) > -_NEAR_MISS]:
        lead, likeness, place, text = max(near, key=_promise)
        words[place] = text + re.split(r"\w", words[place])[-1]
        scores[place] += min(0, lead)
        score, cues = heard.score + min(0, lead), {"likeness": likeness / 100}
        found.append(Hypothesis(" ".join(words), Source.MENDED, score, cues, "", tuple(scores)))
    return found


def _promise(miss: tuple[float, float, int, str]) -> float:
    return miss[0] + (miss[1] - _LIKENESS) / _LIKENESS


def _title_words(listening: Listening, heard: str) -> Iterator[Phrase]:
    """None are needed if a whole title is there already."""
    if not any(identity(title.text) in identity(heard) for title in listening.answers):
        for word in (word for title in listening.answers for word in title.text.split()):
            if len(identity(word)) > _LONGER_THAN_FILLER:
                yield Phrase(word, (word, word.lower()))
