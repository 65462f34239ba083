"""Onlookers: the terminal, the phones, the result file. They see only what is public."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from host.dialogue import actions, manager
from host.dialogue.actions import Action
from host.dialogue.delivery import Delivery
from host.dialogue.events import Tapped
from host.dialogue.expectation import Expectation
from host.dialogue.handlers import evening, themes
from host.dialogue.lines import Line
from host.dialogue.manager import Step
from host.dialogue.meanings import Meaning, TeamUp
from host.dialogue.policy import Verdict
from host.dialogue.questions import question
from host.dialogue.state import Practice, PracticeOffer
from host.language.sentence import Sentence
from host.rules.teams import members
from host.rules.view import View

_IDEAS_EACH = 6


@dataclass(frozen=True)
class Scene:
    view: View  # of the saved game, while the host offers to resume it
    expectation: Expectation
    moment: int  # grows whenever the game changes, by an undo too
    game_number: int  # grows with each new game of the evening
    resumed: bool  # this game was a saved one
    phones: frozenset[str]  # the players whose seats are held by a phone
    ideas: Mapping[str, tuple[str, ...]]  # themes to suggest, for each holder who needs one
    examples: Mapping[str, tuple[str, ...]]  # the pack's examples for each writer's theme
    delivery: Delivery
    readings: Mapping[str, str]  # how players' names are said
    packs: tuple[str, ...]  # that the table has chosen by voice, but for any that are for adults
    lines: tuple[Line, ...]  # that the host is about to say; each sentence points to one of these
    actions: tuple[Action, ...]
    waiting: tuple[str, ...]  # for the next round or the next game
    unfinished: tuple[str, ...]  # the players of a saved game, while the host offers to resume it
    dictating: str | None  # the holder who is reading out a paper hand
    practising: bool  # or deciding whether to
    parted: frozenset[str]  # who had a phone and have left; it is theirs again if they come back
    teaming: tuple[str, ...]  # who have a seat only if the table agrees to a team
    forgotten: tuple[str, ...]  # who has asked this evening to be erased from the memory of friends
    question: tuple[Line, ...]  # that the host is waiting to have answered
    tapped: Meaning | None  # the tap that led to this
    refusal: Line | None  # and why it did nothing
    refusal_of: Callable[[Meaning], Line | None] = field(compare=False)  # a dry run of a tap

    @property
    def names(self) -> tuple[str, ...]:
        """All that a phone can go by."""
        return (*self.view.players, *self.waiting, *self.unfinished)


def scene_of(step: Step, moment: int) -> Scene:
    state = step.state
    view, held = state.game_on_show.view, state.phones
    if state.offers_to_resume:
        held |= evening.returning(state.evening.invitation, view)
    waiting = (*view.waiting, *state.evening.arrivals)
    unfinished = view.players if state.offers_to_resume else ()
    here = (*view.present, *state.evening.arrivals)
    teams = (team for c in state.exchange.choices if isinstance(c, TeamUp) for team in c.teams)
    seated = {name for player in here for name in members(player)}
    teaming = tuple(name for team in teams for name in members(team) if name not in seated)
    return Scene(
        view=view,
        expectation=step.expectation,
        moment=moment,
        game_number=state.evening.game_number,
        resumed=state.evening.resumed,
        phones=frozenset(p for p in here if not held.isdisjoint((p, *members(p)))),
        ideas=themes.ideas(state, _IDEAS_EACH),
        examples={hand.writer: state.examples_for(hand) for hand in state.view.hands},
        delivery=state.manner.delivery,
        readings=state.manner.readings,
        packs=tuple(
            p.name
            for p in state.library.packs
            if p.name in state.library.chosen and not p.adults_only
        ),
        lines=step.lines,
        actions=actions.available(state),
        waiting=waiting,
        unfinished=unfinished,
        dictating=state.hand_in_dictation.holder if state.hand_in_dictation else None,
        practising=isinstance(state.exchange.aside, Practice | PracticeOffer),
        parted=held.difference(here, *map(members, here), teaming),
        teaming=teaming,
        forgotten=state.company.friends.forgotten,
        question=tuple(question(state)),
        tapped=step.tapped,
        refusal=step.refusal if step.tapped else None,
        refusal_of=lambda meaning: manager.step(state, Tapped(meaning)).refusal,
    )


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
