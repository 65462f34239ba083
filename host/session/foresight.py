"""What the host is likely to say next, so that a voice can have it ready."""

from collections.abc import Iterator

from host.dialogue import manager
from host.dialogue.events import Heard
from host.dialogue.lines import COUNT, line
from host.dialogue.manager import Step
from host.dialogue.meanings import PlayCard
from host.language.language import Language
from host.language.sentence import Sentence

_SENTENCES_AHEAD = 2  # of each reply; the rest is rendered while these are spoken


def likely_replies(language: Language, step: Step) -> Iterator[Sentence]:
    """Every likely reply's first sentence, then every second. No opening holds a secret rank."""
    replies, view = [], step.state.view
    for meaning in () if step.state.exchange.held else step.expectation.likely_answers:
        ahead = manager.step(step.state, Heard.surely(meaning))
        reveals = ahead.state.view.phase is not step.state.view.phase and isinstance(
            meaning, PlayCard
        )
        lines = ahead.lines[: 1 if reveals else _SENTENCES_AHEAD]
        replies.append(
            [s for said in lines for s in language.render(said, ahead.state.manner.variety, view)]
        )
        yield from replies[-1][:1]
    yield from language.render(COUNT)
    for sentences in replies:
        yield from sentences[1:_SENTENCES_AHEAD]
    # A slow machine needs the quiet moments to have every card's echo ready.
    echoes = (line("card.played", item=card.item) for hand in view.hands for card in hand.unplayed)
    yield from (sentence for echo in echoes for sentence in language.render(echo, view=view))
