"""Four beginners on paper: how soon they start, and whether their questions are answered."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from host.bench.corpus import percent
from host.bench.rig import Rig
from host.dialogue import meanings as m
from host.dialogue import requests
from host.dialogue.delivery import Delivery, Pace
from host.dialogue.events import Heard
from host.dialogue.expectation import Ask
from host.dialogue.handlers import practice
from host.dialogue.handlers.evening import Plan
from host.dialogue.policy import Verdict
from host.dialogue.state import PracticeOffer
from host.language.language import Language
from host.rules.editions import SECOND
from host.rules.view import Phase
from host.simulation.conversation import Conversation
from host.simulation.intentions import BEGINNERS
from host.storage.packs import load_packs
from host.storage.yaml_reader import read_mapping
from host.text import identity

QUESTIONS = Path(__file__).with_name("questions.yaml")

_WORDS_A_MINUTE, _SECONDS_A_TURN = 160, 2
_SEEDS = 5
_A_BREATH = 3  # cards
_HANDS = {
    "crisps": "salt and vinegar, prawn cocktail, barbecue, paprika, sour cream, sweet chilli",
    "films": "Jaws, Toy Story, The Matrix, Spirited Away, Titanic, Groundhog Day",
    "household chores": "hoovering, mowing the lawn, washing up, ironing, dusting, cooking",
    "takeaways": "fried chicken, lamb biryani, pizza, pad thai, doner kebab, spring rolls",
    "names for a small dog": "Goliath, Sir Barksalot, Kevin, Tank, Princess, Bean",
    "dream rooms": "a library, a home cinema, a sauna, a gym, a wine cellar, a roof garden",
    "holiday places": "Lisbon, New York, the Lake District, Kyoto, Cape Town, Las Vegas",
    "things on toast": "baked beans, marmalade, peanut butter, scrambled eggs, honey, sardines",
}
_TOPICS = {
    m.Topic.PLAYED: "what_was_played",
    m.Topic.WRITER: "ask_writer",
    m.Topic.RANK: "ask_rank",
    m.Topic.THEME: "ask_theme",
}


@dataclass(frozen=True)
class Moment:
    now: Conversation
    words: int = 0  # that the players have said
    turns: int = 0
    repeats: int = 0

    @property
    def minutes(self) -> float:
        words = self.words + self.now.words_so_far
        return words / _WORDS_A_MINUTE + self.turns * _SECONDS_A_TURN / 60

    def after(self, text: str, meaning: m.Meaning) -> "Moment":
        """A line that is not understood costs its reply and a second turn, and is then taken."""
        heard, meant = self.now.after([text]), self.now.given(Heard.surely(meaning))
        missed = _standing(heard) != _standing(meant)
        now = replace(meant, words=heard.words_so_far) if missed else heard
        words = self.words + len(text.split()) * (1 + missed)
        return Moment(now, words, self.turns + 1 + missed, self.repeats + missed)


def measure_beginners(rig: Rig) -> dict[str, object]:
    return minutes(rig.language) | answers(rig.language)


def minutes(language: Language, seeds: int = _SEEDS) -> dict[str, object]:
    """The mean of a few evenings, with everybody's words counted."""
    taught = [[*evening(language, seed, practises=True)] for seed in range(seeds)]
    hurried = [[*evening(language, seed, practises=False)] for seed in range(seeds)]

    def mean(times: Iterator[float]) -> float:
        return round(sum(times) / seeds, 1)

    def round_one_ends(moments: list[Moment]) -> float:
        return next(moment.minutes for moment in moments if moment.now.view.round_over)

    def first_card(moments: list[Moment]) -> float:
        return next(moment.minutes for moment in moments if moment.now.view.tricks)

    return {
        "minutes to the first card, with lesson and practice": mean(map(first_card, taught)),
        "minutes to the first card, with the lesson alone": mean(map(first_card, hurried)),
        "minutes to prepare round two": mean(e[-1].minutes - round_one_ends(e) for e in taught),
        "lines said twice, up to round two's first card": mean(e[-1].repeats for e in taught),
    }


def answers(language: Language) -> dict[str, object]:
    """An answer counts if it comes at once, from a request that the question is listed with."""
    at, questions = _places(language), read_mapping(QUESTIONS)["questions"]
    replies = [
        (q, at[q["at"]].decision(q["say"]), at[q["at"]].after([q["say"]])) for q in questions
    ]
    given = [
        _request(decision.options[0], at[q["at"]]) if decision.verdict is Verdict.ACT else None
        for q, decision, _ in replies
    ]
    right = [name in q["answers"] for name, q in zip(given, questions, strict=True)]
    return {
        "questions": len(questions),
        "with an answer that the host could give (%)": percent(
            bool(q["answers"]) for q in questions
        ),
        "answered directly and truly (%)": percent(right),
        "given some other answer (%)": percent(
            bool(name) and not is_right for name, is_right in zip(given, right, strict=True)
        ),
        "met with silence (%)": percent(not after.reply for _, _, after in replies),
    }


def evening(language: Language, seed: int, practises: bool) -> Iterator[Moment]:
    """From hello to the first card of round two."""
    packs, _ = load_packs(language.code, ())
    plan = Plan(seed, SECOND, packs=packs, live=True, delivery=Delivery(pace=Pace.BRISK))
    moment = Moment(Conversation.start(language, replace(plan, practice=language.practice_hands)))
    yield moment
    while not (moment.now.view.round == 2 and moment.now.view.trick):
        moment = moment.after(*_line(moment.now, practises))
        yield moment


def _line(now: Conversation, practises: bool) -> tuple[str, m.Meaning]:
    """They give their names singly, name their own themes, and read a hand in two breaths."""
    state, asked, view = now.step.state, now.step.expectation, now.view
    if unseated := BEGINNERS.players[len(view.players) :]:
        return f"Hi, I'm {unseated[0]}.", m.AddPlayers(unseated[:1])
    if isinstance(state.exchange.aside, PracticeOffer) and not practises:
        return "No thanks.", m.Command.NO
    if asked.ask is Ask.THEME:
        theme = [*_HANDS][len(view.themes)]
        return f"Let's do {theme}.", m.OfferTheme(theme)
    if asked.ask is Ask.ITEMS:
        items = tuple(_HANDS[asked.theme].split(", "))[len(asked.cards) :][:_A_BREATH]
        return ", ".join(items), m.Dictate(items)
    if asked.ask is Ask.RANK:
        rank = m.SayRanks((m.RankClaim(view.held_by(view.turn or "").unshown_ranks[-1]),))
        return f"It's a {now.language.phrase(rank)}.", rank
    if asked.ask in (Ask.CARD, Ask.NEXT) and asked.cards:
        card = asked.cards[1 if practice.cards(state) else 0]
        return f"I'll go with {card.item}.", m.PlayCard(card)
    ways_on: dict[Ask, tuple[str, m.Meaning]] = {
        Ask.WRITING: ("Okay, we're all ready.", m.Command.DONE),
        Ask.NEXT: ("Okay, next round.", m.Command.NEXT),
    }
    return ways_on.get(asked.ask, ("Yes.", m.Command.YES))


def _places(language: Language) -> dict[str, Conversation]:
    """The first time that the host asks each thing, and the talk after the first trick."""
    steps = [moment.now for moment in evening(language, 0, practises=False)]
    first = {now.step.expectation.ask.value: now for now in reversed(steps)}
    return first | {"after": next(now for now in steps if now.view.phase is Phase.TALKING)}


def _request(meaning: m.Meaning, now: Conversation) -> str:
    if isinstance(meaning, m.AskAbout):
        return _TOPICS[meaning.topic]
    return requests.row_for(meaning, now.step.expectation.ask).name


def _standing(now: Conversation) -> object:
    state = now.step.state
    view = state.view
    hands = [[identity(h.theme or ""), *(identity(c.item) for c in h.cards)] for h in view.hands]
    plays = [(card.number, card.rank) for trick in view.tricks for card in trick.plays]
    return view.players, hands, plays, state.ask, state.exchange.aside, state.exchange.choices
