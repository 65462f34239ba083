"""Running the recogniser on a thread of its own, so that listening never waits for it."""

import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait

from host.audio.samples import Samples
from host.dialogue.events import Heard
from host.dialogue.expectation import Expectation
from host.dialogue.policy import Verdict, decision_on
from host.evidence import Evidence, Listening
from host.language.language import Language
from host.recognition.recogniser import Recognising

_GLANCE_SECONDS = 0.005  # a decode that is this near its end is worth waiting for


class Decoder:
    """Unless time is `live`, nothing is lost by waiting, and each job is done at once."""

    def __init__(self, recogniser: Recognising, language: Language, live: bool) -> None:
        self.language = language
        self.usual_seconds = 0.0  # that a decode has lately taken
        self._recogniser = recogniser
        self._thread = ThreadPoolExecutor(1, "decoder") if live else None
        self._hearing: tuple[object, Listening] | None = None
        self._blocks_fed = 0

    def start(self, expectation: Expectation) -> "Speech":
        return Speech(self, expectation)

    def feed(self, blocks: list[Samples], listening: Listening) -> None:
        count = len(blocks)
        self._submit(lambda: self._catch_up(blocks, count, listening))

    def decode(self, blocks: list[Samples], listening: Listening) -> Future[Evidence]:
        count = len(blocks)

        def job() -> Evidence:
            self._catch_up(blocks, count, listening)
            began = time.monotonic()
            evidence = self._recogniser.decode()
            self.usual_seconds += (time.monotonic() - began - self.usual_seconds) / 3
            return evidence

        return self._submit(job)

    def _catch_up(self, blocks: list[Samples], count: int, listening: Listening) -> Evidence:
        if not self._hearing or self._hearing[0] is not blocks or self._hearing[1] != listening:
            self._hearing, self._blocks_fed = (blocks, listening), 0
            self._recogniser.begin(listening)
        for block in blocks[self._blocks_fed : count]:
            self._recogniser.feed(block)
        self._blocks_fed = count
        return Evidence()

    def _submit(self, job: Callable[[], Evidence]) -> Future[Evidence]:
        if self._thread:
            return self._thread.submit(job)
        done: Future[Evidence] = Future()
        done.set_result(job())
        return done


class Speech:
    """One utterance on its way through the recogniser and the interpreter."""

    def __init__(self, decoder: Decoder, expectation: Expectation) -> None:
        self.expectation = expectation
        self._decoder = decoder
        self._listening = decoder.language.listening(expectation)
        self._blocks: list[Samples] = []
        self._evidence: Future[Evidence] | None = None
        self._heard: Heard | None = None

    @property
    def ignored(self) -> bool:
        """It is already known to need no reply."""
        if self._heard:
            return decision_on(self._heard, self.expectation).verdict is Verdict.IGNORE
        return self._evidence is None

    def add(self, samples: Samples) -> None:
        self._blocks.append(samples)
        self._decoder.feed(self._blocks, self._listening)

    def decode(self) -> None:
        self.abandon()
        self._evidence = self._decoder.decode(self._blocks, self._listening)

    def abandon(self) -> None:
        if self._evidence:
            self._evidence.cancel()
        self._evidence = self._heard = None

    def expect(self, expectation: Expectation) -> None:
        """The question may change before the answer is in. It is then heard from the start."""
        if expectation is not self.expectation and expectation != self.expectation:
            before, self._listening = self._listening, self._decoder.language.listening(expectation)
            self.expectation, self._heard = expectation, None
            if self._evidence and self._listening != before:
                self.decode()

    def heard(self) -> Heard | None:
        """None while a decode is running."""
        if not self._evidence:
            return Heard()
        if not self._heard and wait([self._evidence], _GLANCE_SECONDS).done:
            evidence = self._evidence.result()
            self._heard = self._decoder.language.interpret(evidence, self.expectation)
        return self._heard

    def followed_by(self, more: "Speech") -> "Speech":
        both = Speech(self._decoder, self.expectation)
        both._blocks = self._blocks + more._blocks
        both.decode()
        return both
