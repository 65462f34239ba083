"""Short answers to questions about the game, from the public view alone."""

from collections.abc import Iterator

from host.dialogue import narration
from host.dialogue.lines import Line, line, zero_name
from host.dialogue.meanings import AskAbout, Command, Topic
from host.dialogue.state import Reply, State, say
from host.rules.cards import ROUNDS
from host.rules.view import CardView, HandView, Phase, View

# The box's half hour, for four players: eight tricks of two minutes, and writing twice.
_MINUTES_A_CARD, _MINUTES_TO_WRITE = 0.5, 7


def tell_rule(state: State, command: Command) -> Reply:
    return say(state, line(f"answer.{command}", zero=zero_name(state.view.edition)))


def tell_why(state: State) -> Reply:
    view = state.view
    if not view.decided:
        return say(state, line("score.nothing_yet"))
    return say(state, narration.ruling("answer.why", view.decided[-1], view))


def tell_how_long(state: State) -> Reply:
    view = state.view
    if view.phase in (Phase.SEATING, Phase.FINISHED):
        return say(state, line("answer.length"))
    writings = ROUNDS[-1] - view.round + (view.phase is Phase.WRITING)
    minutes = view.tricks_left * len(view.players) * _MINUTES_A_CARD + writings * _MINUTES_TO_WRITE
    key = "answer.one_left" if view.tricks_left == 1 else "answer.tricks_left"
    return say(state, line(key, count=view.tricks_left, minutes=round(minutes)))


def tell_leftovers(state: State) -> Reply:
    view = state.view
    round_ = view.round if view.round_over else view.round - 1
    hands = [hand for hand in view.all_hands if hand.round == round_ and hand.unplayed]
    if not hands:
        return say(state, line("answer.no_leftovers" if round_ else "answer.not_yet"))
    on_paper = any(card.rank is None for hand in hands for card in hand.unplayed)
    turn_over = [line("round.turn_leftovers")] if on_paper else []
    return say(state, *narration.leftovers(view, round_), *turn_over)


def tell_about(state: State, meaning: AskAbout) -> Reply:
    view = state.view
    if not view.all_hands:
        return say(state, line("hand.none_yet"))
    if meaning.topic in (Topic.WRITER, Topic.THEME):
        return say(state, *(_whose(hand, meaning) for hand in _hands(state, meaning)))
    cards = list(_cards(view, meaning))
    if not cards:
        who = meaning.player
        return say(state, line("answer.not_played", player=who) if who else line("played.nothing"))
    return say(state, *(_card(card, meaning.topic, view) for card in cards))


def _hands(state: State, meaning: AskAbout) -> list[HandView]:
    view = state.view
    if meaning.card:
        return [view.held_by(meaning.card.holder, meaning.card.round)]
    if meaning.player in view.players and meaning.player and view.phase is Phase.WRITING:
        return [view.written_by(meaning.player)]
    if (holder := meaning.player or view.turn) in view.players:
        return [view.held_by(holder or "")]
    return [state.hand_in_dictation] if state.hand_in_dictation else list(view.hands)


def _whose(hand: HandView, meaning: AskAbout) -> Line:
    if meaning.card and meaning.topic is Topic.WRITER:
        return line("answer.wrote", writer=hand.writer, item=meaning.card.item)
    if meaning.topic is Topic.WRITER or not hand.theme:
        return line("answer.writes_for", writer=hand.writer, holder=hand.holder)
    return line("answer.theme", writer=hand.writer, theme=hand.theme)


def _cards(view: View, meaning: AskAbout) -> Iterator[CardView]:
    if named := meaning.card:
        yield view.held_by(named.holder, named.round).cards[named.number - 1]
        return
    for trick in reversed(view.tricks):
        plays = [card for card in trick.plays if meaning.player in (None, card.holder)]
        if plays and (meaning.topic is Topic.PLAYED or plays[0].rank is not None):
            yield from plays
            return


def _card(card: CardView, topic: Topic, view: View) -> Line:
    if topic is Topic.PLAYED:
        key = "answer.played" if card.played else "answer.holds"
        return line(key, player=card.holder, item=card.item)
    if card.rank is None:
        return line("answer.secret", item=card.item)
    return line("answer.rank", card=narration.ranked(card, view))
