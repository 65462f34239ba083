"""Playing a written set-up or trick live: the players answer questions and repeat themselves."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Any

from host.bench.lines import label_of, ranks_on_the_table, table_of
from host.dialogue import meanings as m
from host.dialogue.delivery import Delivery, Pace
from host.dialogue.events import Heard
from host.dialogue.expectation import Ask
from host.dialogue.handlers.evening import Plan
from host.dialogue.policy import Reason, Verdict
from host.language.language import Language
from host.rules.editions import SECOND
from host.simulation.conversation import Conversation
from host.storage.packs import load_packs
from host.storage.yaml_reader import read_mapping
from host.text import identity

FOR_REPORTING = Path(__file__).with_name("evenings.yaml")
FOR_TUNING = FOR_REPORTING.with_name("evenings-tuning.yaml")

Turn = Mapping[str, Any]
Say = Callable[[Conversation, str], Conversation]

_BRISK = Delivery(pace=Pace.BRISK)
_SHORT_REPLIES = {
    "everyone": m.Command.YES,
    "lesson": m.Command.YES,
    "no_lesson": m.Command.NO,
    "take_theme": m.Command.YES,
    "other_theme": m.Command.SUGGEST_THEME,
    "ready": m.Command.DONE,
    "hand_right": m.Command.YES,
    "next": m.Command.NEXT,
}
_TRIES = 3
_NO_MATTER = ("the", "a", "an", "my", "your", "his", "her", "their", "favorite", "favourite")


class Result(StrEnum):
    RIGHT = "right at once"
    ASKED = "right after a question"
    REPEATED = "right when repeated"
    STUCK = "never understood"
    WRONG = "changed the game wrongly"
    BUTTED_IN = "drew a reply"


@dataclass(frozen=True)
class Try:
    text: str
    means: str
    result: Result
    reply: str  # to the first time that it was said
    is_aside: bool = False  # a request that was tried on a copy of the game

    def __str__(self) -> str:
        return f"{self.means}, {self.result}: {self.text} -> {self.reply or '(silence)'}"


def play_scenes(language: Language, path: Path) -> tuple[list[list[Try]], list[list[Try]]]:
    """The set-ups, and the tricks."""
    scenes, (packs, _) = read_mapping(path), load_packs(language.code, ())
    setups = []
    for seed, scene in enumerate(scenes["setups"]):
        plan = Plan(seed, SECOND, packs=packs, live=True, delivery=_BRISK)
        setups.append([*_play(Conversation.start(language, plan), scene["turns"], _typed)])
    return setups, [play_trick(language, scene, _typed) for scene in scenes["tricks"]]


def play_trick(language: Language, scene: Mapping[str, Any], say: Say) -> list[Try]:
    plan = Plan(0, SECOND, table_of(scene), live=True, delivery=_BRISK)
    return [*_play(Conversation.start(language, plan).after(["next"]), scene["turns"], say)]


def _typed(now: Conversation, text: str) -> Conversation:
    return now.after([text])


def _play(now: Conversation, turns: Sequence[Turn], say: Say) -> Iterator[Try]:
    """After a failure the game is put right, so that each is counted once."""
    for turn in turns:
        text, means = turn["say"], turn["means"]
        if means == "hand_right" and now.step.expectation.ask is not Ask.CHECK_HAND:
            continue  # the host was sure of the hand, and has moved on
        meaning = _meaning(turn, now)
        is_aside = means != "talk" and not meaning
        first = (_typed if is_aside else say)(now, text)
        if means == "talk":
            result, now = _remark(now, first)
        elif meaning:
            result, now = _move(now, first, text, meaning, say)
        else:
            result = _aside(now, turn)
        yield Try(text, means, result, first.reply, is_aside)


def _remark(now: Conversation, after: Conversation) -> tuple[Result, Conversation]:
    if _record(after) != _record(now):
        return Result.WRONG, now
    if after.step.expectation.choices:
        return Result.BUTTED_IN, _answer(after, False)
    moved_on = _standing(after) != _standing(now)
    return Result.BUTTED_IN if after.reply else Result.RIGHT, now if moved_on else after


def _move(
    now: Conversation, first: Conversation, text: str, meaning: m.Meaning, say: Say
) -> tuple[Result, Conversation]:
    """The answers to the host's questions are always typed, since they are not being judged."""
    wanted = now.given(Heard.surely(meaning))
    for attempt in range(_TRIES):
        after, result = (say(now, text), Result.REPEATED) if attempt else (first, Result.RIGHT)
        if after.step.expectation.choices:
            agrees = _standing(_answer(after, True)) == _standing(wanted)
            after, result = _answer(after, agrees), Result.REPEATED if attempt else Result.ASKED
        if _standing(after) == _standing(wanted):
            return result, after
        if _record(after) != _record(now):
            return Result.WRONG, wanted
        now = after if _standing(after) == _standing(now) else now
    return Result.STUCK, wanted


def _aside(now: Conversation, turn: Turn) -> Result:
    after, decision = now.after([turn["say"]]), now.decision(turn["say"])
    if turn["means"] == "unknown":
        is_right = decision.reason in (Reason.UNKNOWN, Reason.UNCLEAR)
    elif turn["means"] == "correct_rank":
        done = _answer(after, True) if after.step.expectation.choices else after
        is_right = ranks_on_the_table(done) == ranks_on_the_table(now) | {
            turn["card"]: int(turn["rank"])
        }
    else:
        is_right = any(_is_as_labelled(meaning, turn) for meaning in decision.options[:1])
    if is_right:
        return Result.ASKED if decision.verdict is Verdict.CONFIRM else Result.RIGHT
    return Result.WRONG if _record(after) != _record(now) else Result.STUCK


def _answer(asked: Conversation, agrees: bool) -> Conversation:
    """Offered several, a player takes the first or none."""
    now = asked.after(["yes" if agrees else "no"])
    if now.step.expectation.choices and len(asked.step.expectation.choices) > 1:
        return _answer(now, agrees)
    return now


def _is_as_labelled(meaning: m.Meaning, turn: Turn) -> bool:
    player = getattr(meaning, "player", None) or getattr(meaning, "name", None)
    points = abs(meaning.points) if isinstance(meaning, m.AdjustScore) else None
    has_player: bool = isinstance(meaning, m.Query) or turn.get("player", player) == player
    has_points = "points" not in turn or int(turn["points"]) == points
    return has_player and has_points and label_of(meaning) == turn["means"]


def _meaning(turn: Turn, now: Conversation) -> m.Meaning | None:
    """Of a turn that moves the evening on."""
    match turn["means"]:
        case "names":
            return m.AddPlayers(tuple(turn["names"]))
        case "theme":
            return m.OfferTheme(turn["theme"])
        case "cards":
            return m.Dictate(tuple(turn["cards"]))
        case "play":
            return m.PlayCard(next(c for c in now.step.expectation.cards if c.item == turn["card"]))
        case "rank":
            return m.SayRanks((m.RankClaim(int(turn["rank"])),))
    return _SHORT_REPLIES.get(turn["means"])


def _record(now: Conversation) -> object:
    """What the game holds. A card or a theme is the same with a "the" or a "his" before it."""

    def core(text: str) -> str:
        words = text.split()
        while words[1:] and words[0].lower() in _NO_MATTER:
            del words[0]
        return identity(" ".join(words))

    view = now.view
    hands = [(core(h.theme or ""), [core(c.item) for c in h.cards], h.ready) for h in view.hands]
    ended = now.step.over or now.step.state.paused
    return (
        view.phase,
        [*map(identity, view.order)],
        hands,
        ranks_on_the_table(now),
        [*view.scores.values()],
        ended,
    )


def _standing(now: Conversation) -> object:
    state = now.step.state
    return _record(now), state.ask, state.manner.novices, state.library.deck[:1]
