"""Blind test lines: what players might say at four moments of a game, and what each means."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from host.dialogue import meanings as m
from host.dialogue.delivery import Delivery, Pace
from host.dialogue.events import Heard
from host.dialogue.handlers.evening import Plan
from host.dialogue.material import Answers, Table
from host.language.language import Language
from host.rules.editions import SECOND
from host.simulation.conversation import Conversation
from host.storage.yaml_reader import read_mapping

HELD_OUT = Path(__file__).with_name("lines.yaml")
FOR_TUNING = HELD_OUT.with_name("lines-tuning.yaml")

_TOPICS = {
    m.Topic.PLAYED: "what_was_played",
    m.Topic.WRITER: "ask_writer",
    m.Topic.RANK: "ask_rank",
}


@dataclass(frozen=True)
class BlindLine:
    before: Conversation
    text: str
    means: str
    details: Mapping[str, Any]

    def is_met_by(self, meaning: m.Meaning, after: Conversation) -> bool:
        """A move is judged by what it did to the game, and a request by its reading."""
        view, wanted = after.view, self.details
        if self.means == "play":
            return [card.item for card in view.tricks[-1].plays] == [wanted["card"]]
        if self.means in ("rank", "correct_rank"):
            ranks, old = ranks_on_the_table(after), ranks_on_the_table(self.before)
            item = wanted.get("card") or self.before.view.unrevealed[0].item
            return ranks == old | {item: int(wanted["rank"])} != old
        player = getattr(meaning, "player", None)
        return label_of(meaning) == self.means and wanted.get("player", player) == player


def blind_lines(language: Language, path: Path = HELD_OUT) -> Iterator[BlindLine]:
    for table in read_mapping(path)["tables"]:
        at = moments(language, table)
        for line in table["lines"]:
            yield BlindLine(at[line["at"]], line["say"], line["means"], line)


def table_of(written: Mapping[str, Any]) -> Table:
    """Its hands are listed by who holds them."""
    players = tuple(written["players"])
    answers = tuple(
        Answers(1, players[seat - 1], hand["theme"], tuple(hand["items"]), None)
        for seat, hand in enumerate(written["hands"])
    )
    return Table(players, answers)


def moments(language: Language, table: Mapping[str, Any]) -> dict[str, Conversation]:
    hands = [hand["items"] for hand in table["hands"]]
    plan = Plan(0, SECOND, table_of(table), delivery=Delivery(pace=Pace.BRISK))
    first = ["next", *(hand[0] for hand in hands), "two", "four", "five"]
    after = Conversation.start(language, plan).after(first)
    card = after.after(["next"])
    lead = m.PlayCard(card.step.expectation.cards[0])
    return {
        "after": after,
        "card": card,
        "rank": card.after(hand[1] for hand in (*hands[1:], hands[0])),
        "question": card.given(Heard(scores={lead: 0.5, m.NoMeaning.UNCLEAR: 0.5})),
    }


def ranks_on_the_table(conversation: Conversation) -> dict[str, int | None]:
    return {card.item: card.rank for trick in conversation.view.tricks for card in trick.plays}


def label_of(meaning: m.Meaning) -> str:
    match meaning:
        case m.Command.DONE | m.Command.RESUME:
            return "next"
        case m.AskAbout(topic):
            return _TOPICS.get(topic, "")
        case m.AdjustScore(_, points):
            return "give_point" if points > 0 else "take_point"
    labels: dict[type, str] = {m.ReadHand: "read_hand", m.Departure: "leave", m.Arrival: "join"}
    return labels.get(type(meaning), str(meaning))
