"""Onlookers: the terminal, the phones, the result file. They see only what is public."""

from collections.abc import Mapping
from dataclasses import dataclass

from host.dialogue.expectation import Expectation
from host.language.reading import Verdict
from host.language.sentence import Sentence
from host.rules.view import View


@dataclass(frozen=True)
class Scene:
    view: View
    expectation: Expectation
    moment: int  # grows whenever the game changes, by an undo too
    game_number: int  # grows with each new game of the evening
    phones: frozenset[str]  # the players whose seats are held by a phone
    ideas: Mapping[str, tuple[str, ...]]  # themes to suggest, for each holder who needs one
    examples: Mapping[str, tuple[str, ...]]  # the pack's examples for each writer's theme


class Watcher:
    """Override what is of interest. Every method must return at once."""

    def show(self, scene: Scene) -> None:
        """Called after each step of the dialogue, before the host speaks."""

    def said(self, sentence: Sentence) -> None:
        """Called as the host starts a sentence, perhaps from another thread."""

    def heard(self, text: str, verdict: Verdict) -> None:
        """Called with each utterance."""

    def note(self, message: str) -> None:
        """Called with news that is shown and not spoken."""
