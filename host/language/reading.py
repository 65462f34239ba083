"""What the host makes of some words."""

from dataclasses import dataclass
from enum import IntEnum

from host.dialogue.events import Chatter, Event, Missed, Said, Unsure
from host.dialogue.meanings import Meaning, PlayCard, SayRanks


class Verdict(IntEnum):
    IGNORE = 0
    CONFIRM = 1
    ACT = 2


@dataclass(frozen=True)
class Reading:
    verdict: Verdict = Verdict.IGNORE
    options: tuple[Meaning, ...] = ()  # best first; several only when they are too close to call
    near_miss: bool = False  # ignored, though it looked like a try at an answer
    addressed: bool = False  # to the host, by name
    certainty: float = 1.0  # that it is what was meant
    sound: str = ""  # of a near miss
    lone: bool = False  # a few words, spoken into a silence

    @property
    def event(self) -> Event:
        """What the dialogue is told."""
        if self.verdict is Verdict.ACT:
            return Said(self.options[0], self.certainty)
        if self.verdict is Verdict.CONFIRM:
            return Unsure(self.options, self.addressed, self.lone)
        if self.near_miss:
            return Missed(self.addressed, self.sound, self.lone)
        return Chatter(self.lone)

    @property
    def value(self) -> str | int | None:
        """The item or the single rank that the best option names, if it names one."""
        match self.options[:1]:
            case (PlayCard(card),):
                return card.item
            case (SayRanks((claim,)),):
                return claim.rank
        return None
