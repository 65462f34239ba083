"""The host's lines on their way to the speaker: in order, in time, and able to wait."""

from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait
from dataclasses import dataclass
from itertools import islice, takewhile

import numpy as np

from host.audio.duplex import BLOCKS_A_SECOND, Block
from host.audio.link import SoundLink
from host.audio.samples import Clip
from host.dialogue.delivery import Delivery
from host.language.sentence import Sentence
from host.synthesis import jingles
from host.synthesis.synthesiser import Synthesiser, at_volume, speed_of

BEAT_SECONDS = 0.7

_BREATH_SECONDS = 0.16  # between sentences
_SHORTEST_BEAT_SECONDS = 0.55
_AFTER_THE_COUNT_SECONDS = 0.15  # lets those who chant along finish


@dataclass
class _Due:
    sentence: Sentence
    delivery: Delivery
    on_start: Callable[[Sentence], None]
    clip: Future[Clip]
    follows: bool  # another sentence, so that it needs a breath before it
    ends_count: bool
    cue: int | None = None  # None until it has gone to the speaker
    announced: bool = False

    def announce(self) -> None:
        if not self.announced:
            self.announced = True
            self.on_start(self.sentence)


class Playback:
    def __init__(self, synthesiser: Synthesiser, link: SoundLink) -> None:
        self._synthesiser = synthesiser
        self._link = link
        self._due: deque[_Due] = deque()
        self._cues = 0
        self._chiming = False
        self.held = False
        self.current: Sentence | None = None  # what is coming out of the speaker

    @property
    def remaining(self) -> list[Sentence]:
        """The sentences that have not been said to their end."""
        return [due.sentence for due in self._due]

    @property
    def busy(self) -> bool:
        return bool(self._due)

    @property
    def starved(self) -> bool:
        """A reply cannot start, for want of its first clip."""
        return self.busy and self._due[0].cue is None and not (self._due[0].follows or self.held)

    def add(
        self,
        sentences: Sequence[Sentence],
        delivery: Delivery,
        on_start: Callable[[Sentence], None],
    ) -> None:
        for place, sentence in enumerate(sentences):
            clip = self._synthesiser.request(sentence.spoken, delivery)
            ends_count = sentence.beat and not any(s.beat for s in sentences[place + 1 : place + 2])
            follows = self.busy and not (sentence.beat and self._due[-1].sentence.beat)
            self._due.append(_Due(sentence, delivery, on_start, clip, follows, ends_count))

    def send(self) -> None:
        """Give the speaker whatever is ready for it."""
        for place, due in enumerate(self._due):
            if due.cue is None:
                if self.held or not self._is_ready(place):
                    return
                if self._chiming:  # the cue must not make the reply later still
                    self._chiming = False
                    self._link.hush()
                self._cues += 1
                due.cue = self._cues
                self._link.play(due.cue, _performed(due))

    def follow(self, block: Block) -> None:
        """Keep up with what the speaker has got through."""
        self.current = None
        while self._due and (cue := self._due[0].cue) and cue <= block.started:
            self._due[0].announce()
            if cue > block.finished:
                self.current = None if self.held else self._due[0].sentence
                return
            self._due.popleft()

    def chime(self, delivery: Delivery) -> None:
        self._cues, self._chiming = self._cues + 1, True
        self._link.play(self._cues, at_volume(jingles.heard(), delivery))

    def hold(self) -> None:
        """Fall silent, and keep the lines."""
        self.held = True
        self._link.hush()

    def resume(self) -> None:
        """Carry on from the start of the sentence that was cut off."""
        if self.held:
            self.held = False
            for due in self._due:
                due.cue = None

    def drop(self, announce: bool = False) -> None:
        """Give up the lines. With `announce`, they are still shown."""
        self._link.hush()
        while self._due:
            due = self._due.popleft()
            due.clip.cancel()
            if announce:
                due.announce()
        self.held, self.current = False, None

    def _is_ready(self, place: int) -> bool:
        # A count starts only once all of it is rendered, or it would limp.
        beats = takewhile(lambda due: due.sentence.beat, islice(self._due, place, None))
        clips = [due.clip for due in beats] or [self._due[place].clip]
        # With nothing playing, every millisecond counts: wait here, for a little under one block.
        patience = (0 if place else 0.75 / BLOCKS_A_SECOND) if self._link.live else None
        return not wait(clips, patience).not_done


def _performed(due: _Due) -> Clip:
    clip, speed = at_volume(due.clip.result(), due.delivery), speed_of(due.delivery)
    lead_in = 0.0
    if due.sentence.first and due.sentence.line and due.sentence.line.sting:
        sting = at_volume(jingles.sting(due.sentence.line.sting), due.delivery).at(clip.rate)
        lead_in, clip = (
            sting.seconds,
            Clip(np.concatenate([sting.samples, clip.samples]), clip.rate),
        )
    before, after = _BREATH_SECONDS / speed if due.follows else 0, 0.0
    if due.sentence.beat:
        after = max(0, max(BEAT_SECONDS / speed, _SHORTEST_BEAT_SECONDS) + lead_in - clip.seconds)
        after += _AFTER_THE_COUNT_SECONDS if due.ends_count else 0
    return Clip(
        np.pad(clip.samples, (round(before * clip.rate), round(after * clip.rate))), clip.rate
    )
