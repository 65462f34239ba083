"""Waiting for the phrase that ends standby.

Three gates, the cheapest first: a voice that stands out from the room, speech that lasts about as
long as the phrase would, and only then the recogniser.
"""

from rapidfuzz import fuzz

from host.audio.samples import Samples
from host.dialogue.expectation import Expectation
from host.dialogue.policy import Verdict, decision_on
from host.language.language import Language
from host.recognition.endpointer import Endpointer, Framer, Segment
from host.recognition.recogniser import Recogniser
from host.recognition.vad import Detector

_PAUSE = 0.5  # seconds
_SECONDS_A_LETTER = (0.025, 0.12)  # the quickest and the slowest speech
_ASIDE = 1.0  # seconds more, for a "hey" or a "please"
_SAME = 90  # of 100


class WakeListener:
    def __init__(
        self,
        recogniser: Recogniser,
        language: Language,
        phrase: str,
        detector: Detector | None = None,
    ) -> None:
        self._recogniser, self._language = recogniser, language
        self._phrase = language.spoken_form(phrase)
        self._expectation = Expectation.for_card([phrase])  # a hand of one card: the phrase
        self._framer = Framer()
        self._endpointer = Endpointer(detector)
        self.decoded = 0  # how many utterances have got as far as the recogniser

    def feed(self, block: Samples) -> bool:
        """Take 16 kHz sound, and say whether the phrase has just been said."""
        self._framer.add(block)
        while (frame := self._framer.take()) is not None:
            segment = self._endpointer.push(frame)
            if segment and segment.pause >= _PAUSE:
                woken = self._lasts_as_long(segment) and self._says_phrase()
                self._endpointer.clear()
                if woken:
                    return True
        return False

    def reset(self) -> None:
        self._framer = Framer()
        self._endpointer.clear()

    def _lasts_as_long(self, segment: Segment) -> bool:
        # Counted in bytes, since a letter of a denser script takes more of them, and more time.
        shortest, longest = (pace * len(self._phrase.encode()) for pace in _SECONDS_A_LETTER)
        return shortest <= segment.seconds <= longest + _ASIDE

    def _says_phrase(self) -> bool:
        self.decoded += 1
        self._recogniser.begin(self._language.listening(self._expectation))
        self._recogniser.feed(self._endpointer.samples(None, self._endpointer.position))
        evidence = self._recogniser.decode()
        heard = self._language.interpret(evidence, self._expectation)
        # Hints can make the phrase of any words, and nobody can be asked.
        decision = decision_on(heard, self._expectation)
        sure = decision.verdict is Verdict.ACT and decision.value is not None
        plain = [hypothesis.text for hypothesis in evidence.hypotheses[:1]]
        return any(map(self._holds_phrase, [*plain, heard.text] if sure else plain))

    def _holds_phrase(self, text: str) -> bool:
        words = self._language.spoken_form(text)
        within = len(words) > len(self._phrase) and fuzz.partial_ratio(self._phrase, words) >= _SAME
        return within or self._language.similarity(self._phrase, words) >= _SAME
