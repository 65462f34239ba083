"""What a stand-in says of itself and its answers. It gives away no rank that is still hidden."""

from host.dialogue import characters, narration
from host.dialogue.lines import Line, line
from host.dialogue.meanings import AboutStandIn, AskStandIn
from host.dialogue.state import Reply, State, remark, say
from host.rules.view import CardView, HandView, View


def names(view: View) -> tuple[str, ...]:
    """Those that have a seat, or have written in a leaver's place."""
    seated = (player for player in view.players if player in view.characters)
    return tuple(dict.fromkeys((*seated, *(h.author for h in view.all_hands if h.invented))))


def describe(state: State, meaning: AboutStandIn) -> Reply:
    told: list[Line] = []
    for name in [meaning.name] if meaning.name else names(state.view):
        character = state.character(name)
        told += characters.description(character) if character else [_plain(name)]
    return say(state, *told)


def give_hint(state: State) -> Reply:
    view = state.view
    hands = [h for h in view.hands if h.invented and h.holder in view.present]
    hand = next((h for h in hands if h.holder == view.turn), hands[0] if hands else None)
    return _hint(state, hand) if hand else say(state, line("stand_in.no_hint"))


def ask(state: State, meaning: AskStandIn) -> Reply:
    view = state.view
    if named := meaning.card:
        card: CardView | None = view.held_by(named.holder, named.round).cards[named.number - 1]
    else:
        card = _last_revealed(view, meaning.name)
    if card is None:
        return give_hint(state)
    if not card.invented:
        return remark(state)
    hand, character = view.held_by(card.holder, card.round), state.character_behind(card)
    if card.rank is None:
        secret = line("answer.secret", item=card.item)
        return (
            _hint(state, hand).after(secret) if card.holder in view.present else say(state, secret)
        )
    defence = character and characters.defence(character, hand, card)
    return say(state, defence or line("answer.rank", card=narration.ranked(card, view)))


def _hint(state: State, hand: HandView) -> Reply:
    """Whoever asks again hears the same one."""
    given, character = state.company.hints, state.character_behind(hand)
    if earlier := given.get((hand.round, hand.author)):
        return say(state, line("stand_in.one_hint"), earlier)
    if not (hint := character and characters.hint(character, hand)):
        return say(state, line("stand_in.no_hint"))
    return say(state.with_company(hints={**given, (hand.round, hand.author): hint}), hint)


def _last_revealed(view: View, author: str | None) -> CardView | None:
    """Of a trick's cards, a person is likeliest to be asking about their own."""
    plays = (c for t in reversed(view.tricks) for c in sorted(t.plays, key=lambda c: c.by_host))
    shown = (card for card in plays if card.invented and card.rank is not None)
    return next((card for card in shown if author in (None, card.author)), None)


def _plain(name: str) -> Line:
    return line("stand_in.plain", name=name)
