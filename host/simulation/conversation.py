"""An evening's dialogue with nothing round it: words in, and the host's words out."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from host.dialogue import manager
from host.dialogue.events import Event, Heard
from host.dialogue.handlers.evening import Plan
from host.dialogue.manager import Step
from host.dialogue.policy import Decision, decision_on
from host.language.language import Language
from host.rules.view import View


@dataclass(frozen=True)
class Conversation:
    language: Language
    step: Step
    words: int = 0  # that the host had said before this step

    @classmethod
    def start(cls, language: Language, plan: Plan) -> "Conversation":
        return cls(language, manager.start(plan))

    @property
    def view(self) -> View:
        return self.step.state.view

    @property
    def reply(self) -> str:
        state = self.step.state
        sentences = (self.language.render(line, state.manner.variety) for line in self.step.lines)
        return " ".join(sentence.text for some in sentences for sentence in some)

    @property
    def words_so_far(self) -> int:
        return self.words + len(self.reply.split())

    def hearing(self, text: str) -> Heard:
        return self.language.understand(text, self.step.expectation)

    def decision(self, text: str) -> Decision:
        return decision_on(self.hearing(text), self.step.expectation)

    def given(self, event: Event) -> "Conversation":
        return replace(self, step=manager.step(self.step.state, event), words=self.words_so_far)

    def after(self, utterances: Iterable[str]) -> "Conversation":
        conversation = self
        for text in utterances:
            conversation = conversation.given(conversation.hearing(text))
        return conversation
