"""What to make of speech that came straight after a move, and so may be the rest of its breath."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from host.dialogue.events import Heard
from host.dialogue.expectation import Expectation
from host.dialogue.meanings import Meaning, NoMeaning, PlayCard
from host.dialogue.policy import Verdict, decision_on
from host.language.text.lexicon import Lexicon


@dataclass(frozen=True)
class Begun:
    move: Heard
    answered: Expectation

    def followed_by(self, rest: Heard, whole: Heard, now: Expectation, lexicon: Lexicon) -> Heard:
        """`whole` is the move and the rest, heard as one. Only a quick next player counts too."""
        taken = decision_on(self.move, self.answered).options[:1]
        alone, together = decision_on(rest, now), decision_on(whole, self.answered)
        first, last, both = (lexicon.split(h.text).words for h in (self.move, rest, whole))
        if self._is_from_the_next_hand(alone.options, now):
            return rest
        if alone.verdict is Verdict.ACT and alone.options[0] in now.likely_answers:
            if alone.options == taken:  # a rank said twice, unless the host is told again
                return Heard()
            was_misheard = len(both) > len(last) and both[: len(first)] != first
            if not (was_misheard and together.options == alone.options):
                return rest
        is_talk = whole.scores.get(NoMeaning.TALK, 0) > 0.5 and len(both) > len(first)
        if {*taken} & {*together.options} or not (together.options or is_talk):
            return Heard()
        return replace(whole, replaces=True)

    def _is_from_the_next_hand(self, options: Sequence[Meaning], now: Expectation) -> bool:
        """Even in doubt, such a card is no second thought of the player before."""
        cards = (option.card for option in options[:1] if isinstance(option, PlayCard))
        return any(card in now.cards and card not in self.answered.cards for card in cards)
