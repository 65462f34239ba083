"""A practice trick. The host has written the cards, and nothing of it goes into the game."""

from collections.abc import Iterator

from host.dialogue.lines import Line, line, rank_name, tip, zero_name
from host.dialogue.meanings import CardRef, Instead, Meaning, PlayCard
from host.dialogue.state import Practice, Reply, State, say
from host.rules.cards import JOKER
from host.rules.tricks import Reason, judge

_NO_ROUND = 0


def begin(state: State) -> Reply:
    if not state.evening.practice:
        return say(state.with_exchange(aside=None), line("practice.none"))
    if not _people(state):
        return say(state, line("stand_in.names_first"))
    state = state.with_evening(met=state.evening.met | set(state.view.players))
    practising = state.with_manner(novices=True).with_exchange(aside=Practice())
    return say(practising, line("practice.intro"))


def cards(state: State) -> tuple[CardRef, ...]:
    """Of the player whose turn it is, while there is a practice."""
    if not isinstance(practice := state.exchange.aside, Practice):
        return ()
    place, people = len(practice.plays), _people(state)
    items = enumerate(state.evening.practice[place].items, 1)
    return tuple(CardRef(_NO_ROUND, people[place % len(people)], n, item) for n, item in items)


def question(state: State, practice: Practice) -> Line:
    hand = state.evening.practice[len(practice.plays)]
    key = "practice.next_hand" if practice.plays else "practice.first_hand"
    return line(key, player=cards(state)[0].holder, theme=hand.theme, items=hand.items)


def answer(state: State, practice: Practice, meaning: Meaning) -> Reply:
    """To anything that names a card."""
    meant = meaning.meant if isinstance(meaning, Instead) else meaning
    if not (isinstance(meant, PlayCard) and meant.card in cards(state)):
        return say(state)
    plays, played = (*practice.plays, meant.card), line("card.played", item=meant.card.item)
    if len(plays) < len(state.evening.practice):
        return say(state.with_exchange(aside=Practice(plays)), played)
    return stop(state).after(played, *_reveal(state, plays))


def stop(state: State) -> Reply:
    return say(state.with_exchange(aside=None), line("practice.over"))


def _reveal(state: State, plays: tuple[CardRef, ...]) -> Iterator[Line]:
    edition, hands = state.view.edition, state.evening.practice
    ranks = [hand.ranks[card.number - 1] for hand, card in zip(hands, plays, strict=True)]
    yield line("practice.reveal")
    for card, rank in zip(plays, ranks, strict=True):
        yield line("reveal.card", item=card.item, rank=rank_name(rank, edition))
    ruling, zero = judge(ranks), zero_name(edition)
    yield from [tip("tip.joker", zero=zero)] if JOKER in ranks else []
    key = {Reason.LOWEST: "lowest", Reason.UPSET: "upset"}.get(ruling.reason, "tie")
    yield line(f"practice.{key}", winner=plays[ruling.place].holder)


def _people(state: State) -> list[str]:
    return [player for player in state.view.order if player not in state.view.stand_ins]
