"""What to make of speech that came straight after a move, and so may be the rest of it."""

from dataclasses import dataclass, replace

from host.dialogue.events import Heard
from host.dialogue.expectation import Expectation
from host.dialogue.policy import Verdict, decision_on
from host.language.text.lexicon import Lexicon


@dataclass(frozen=True)
class Begun:
    move: Heard
    answered: Expectation

    def followed_by(
        self, rest: Heard, whole: Heard, unbroken: bool, now: Expectation, lexicon: Lexicon
    ) -> Heard:
        """`whole` is the move and the rest, heard as one."""
        alone, together = decision_on(rest, now), decision_on(whole, self.answered)
        is_sure = alone.verdict is Verdict.ACT
        if together.options[:1] == decision_on(self.move, self.answered).options[:1]:
            return rest if is_sure and alone.options[0] in now.likely_answers else Heard()
        after = lexicon.split(whole.text).cut(len(lexicon.split(self.move.text)))
        links = lexicon.phrases("continuations")
        linked = after.opening(links) or lexicon.split(rest.text).opening(links)
        goes_on = unbroken or (not is_sure and (linked or together.verdict is Verdict.ACT))
        return replace(whole, replaces=True) if goes_on else rest
