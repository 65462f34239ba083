"""A breath that the host has answered early, and what to make of it if its speaker goes on."""

from dataclasses import dataclass

from host.audio.samples import SPEECH_RATE
from host.dialogue.events import Heard
from host.dialogue.expectation import Ask, Expectation
from host.dialogue.meanings import PlayCard
from host.dialogue.policy import Verdict, decision_on
from host.session.voice import pauses
from host.session.voice.decoding import Speech


@dataclass(frozen=True)
class OpenBreath:
    speech: Speech  # so far, with the question that it was the answer to
    heard: Heard
    end: int  # in samples

    def takes_in(self, start: int) -> bool:
        return start - self.end <= pauses.SAME_BREATH * SPEECH_RATE

    def runs_into(self, start: int) -> bool:
        """So closely that it cannot be somebody else."""
        return start - self.end < pauses.COMPLETE * SPEECH_RATE

    def may_give_way(self, start: int, now: Expectation) -> bool:
        """To the next player, who need not wait to be asked for a card."""
        asked = self.speech.expectation
        return now.ask is Ask.CARD and now.cards != asked.cards and not self.runs_into(start)

    def gives_way(self, rest: Heard, now: Expectation) -> bool:
        """A card that its own speaker could not have played is another turn."""
        decision, own = decision_on(rest, now), {c.item for c in self.speech.expectation.cards}
        match decision.verdict, decision.options:
            case Verdict.ACT, (PlayCard(card),):
                return card in now.cards and card.item not in own
        return False

    def stands(self, whole: Heard) -> bool:
        """Whether the answer holds, now that all of the breath has been heard as one."""
        asked = self.speech.expectation
        before, after = decision_on(self.heard, asked), decision_on(whole, asked)
        if after.options and after.options[0] != before.options[0]:
            return False
        only_noise = len(whole.text.split()) <= len(self.heard.text.split())
        return after.verdict is Verdict.ACT or only_noise
