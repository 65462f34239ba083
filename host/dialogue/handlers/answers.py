"""Short answers to questions about the game, from the public view alone."""

from collections.abc import Iterator

from host.dialogue import narration
from host.dialogue.expectation import Ask
from host.dialogue.handlers import facts, themes
from host.dialogue.lines import Line, line, named, themed, zero_name
from host.dialogue.meanings import AskAbout, ReadHand, Topic
from host.dialogue.moving import passing
from host.dialogue.state import Practice, PracticeOffer, Replacing, Reply, State, remark, say
from host.rules.cards import ROUNDS
from host.rules.view import CardView, HandView, Phase, View

# The box's half hour, for four players: eight tricks of two minutes, and writing twice.
_MINUTES_A_CARD, _MINUTES_TO_WRITE = 0.5, 7


def tell_players(state: State) -> Reply:
    if players := state.view.players:
        return say(state, line("seating.players", players=players))
    return say(state, line("answer.nobody"))


def give_help(state: State) -> Reply:
    if state.laying_down and state.ask is Ask.NEXT:
        return say(state, line("untitled.help"))
    if isinstance(state.exchange.aside, Practice | PracticeOffer | Replacing):
        return say(state, line("easier.skip"))
    if state.says_favorites and state.ask is Ask.ITEMS:
        return say(state, line("alone.help"))
    now = line(f"help.{state.ask}", zero=zero_name(state.view.edition))
    if state.view.round_over and state.ask is Ask.NEXT and state.brisk:
        now = line("help.between_rounds")
    if state.ask is Ask.WRITING and state.on_paper:
        return say(state, now, passing(state))
    return remark(state, now) if state.paused else say(state, now, line("help.any_time"))


def tell_score(state: State) -> Reply:
    view = state.view
    if not (view.decided or any(view.scores.values())):
        return say(state, line("score.nothing_yet"))
    winner = view.trick and view.trick.winner
    latest = [line("score.last_trick", player=winner)] if winner else []
    return say(state, *latest, narration.standings(view))


def tell_turn(state: State) -> Reply:
    view = state.view
    if state.lone_player and narration.next_leader(view):  # whoever leads, their card is due
        return say(state, narration.introduction(view.held_by(state.lone_player)))
    if leader := narration.next_leader(view):
        return Reply(state, (line("turn.next_lead", player=leader),), asks=not state.brisk)
    if view.phase is Phase.SEATING and not view.players:
        return say(state, line("answer.first_name_leads"))
    if state.ask in (Ask.NAMES, Ask.CHECK_NAMES, Ask.YES_OR_NO) and not view.tricks:
        return say(state, line("seating.leader", player=view.order[0]))
    if state.ask in (Ask.WRITING, Ask.ITEMS):
        unwritten = (hand for hand in view.hands if not hand.ready)
        tasks = (themes.given(hand.writer, hand.theme or "") for hand in unwritten)
        return say(state, *tasks)
    return say(state, line("turn.now", player=view.turn)) if view.turn else say(state)


def _tell_played(state: State) -> Reply:
    view = state.view
    tricks = [trick for trick in view.tricks if trick.round == view.round and trick.plays]
    if not tricks:
        return say(state, line("played.nothing"))
    lines = (
        line(
            "played.trick" if trick.winner else "played.on_the_table",
            number=trick.number,
            cards=tuple(
                named(c) if c.rank is None else narration.ranked(c, view) for c in trick.plays
            ),
        )
        for trick in tricks
    )
    return say(state, *lines)


def read_hand(state: State, meaning: ReadHand) -> Reply:
    view = state.view
    if view.phase is Phase.SEATING:
        return say(state, line("hand.none_yet"))
    if (holder := meaning.player or view.turn) and holder in view.players:
        return say(state, *_hand(view.held_by(holder)))
    if state.view.phase is Phase.WRITING and (hand := state.hand_last_heard):
        return say(state, *_hand(hand))
    if state.lone_player:
        return say(state, *_hand(view.held_by(state.lone_player)))
    # The host cannot tell who is asking.
    return say(state, *_every_hand(view))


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
    left = line(key, count=view.tricks_left, minutes=round(minutes))
    this_round = view.tricks_left - view.tricks_per_round
    return say(state, left, *[line("answer.this_round", count=this_round)] * (this_round > 0))


def tell_about(state: State, meaning: AskAbout) -> Reply:
    view = state.view
    if meaning == AskAbout(Topic.PLAYED):
        return (
            read_hand(state, ReadHand(None))
            if state.hand_last_heard and view.phase is Phase.WRITING
            else _tell_played(state)
        )
    if not view.all_hands and meaning.topic is Topic.WRITER:
        return facts.tell(state, "rule_whose_cards")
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
        return line("answer.wrote", writer=hand.author, item=meaning.card.item)
    if meaning.topic is Topic.WRITER or not hand.theme:
        return line("answer.writes_for", writer=hand.author, holder=hand.holder)
    return themed("answer.theme", hand.theme, writer=hand.author)


def _cards(view: View, meaning: AskAbout) -> Iterator[CardView]:
    if named := meaning.card:
        yield view.held_by(named.holder, named.round).cards[named.number - 1]
        return
    for trick in reversed(view.tricks):
        plays = [card for card in trick.plays if meaning.player in (None, card.player)]
        if plays and (meaning.topic is Topic.PLAYED or plays[0].rank is not None):
            yield from plays
            return


def _card(card: CardView, topic: Topic, view: View) -> Line:
    if topic is Topic.PLAYED and not card.item:
        return line("untitled.unknown", holder=card.holder)
    if topic is Topic.PLAYED:
        key = "answer.played" if card.played else "answer.holds"
        return line(key, player=card.player, item=card.item)
    if card.rank is None:
        return line("answer.secret", item=named(card))
    return line("answer.rank", card=narration.ranked(card, view))


def _hand(hand: HandView) -> Iterator[Line]:
    if hand.titled:
        yield narration.introduction(hand)
        yield from narration.numbered(hand.titled)
    elif hand.unplayed or not hand.ready:
        yield line("answer.writes_for", writer=hand.author, holder=hand.holder)
        yield line("untitled.unknown", holder=hand.holder)
    else:
        yield line("hand.empty", holder=hand.holder)


def _every_hand(view: View) -> Iterator[Line]:
    held = [hand for hand in view.hands if hand.unplayed]
    if not held:
        yield line("hand.none_yet")
    for hand in held:
        key = "hand.left" if hand.titled else "untitled.unknown"
        yield line(key, holder=hand.holder, items=tuple(card.item for card in hand.titled))
