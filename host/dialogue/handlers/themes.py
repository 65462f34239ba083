"""Choosing a theme for each writer, from the table's own heads or from the packs."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice

from host.dialogue.characters import Character, nearest_theme
from host.dialogue.handlers import packs
from host.dialogue.lines import Line, Occasion, line, once, themed, tip, when
from host.dialogue.material import Pack, Theme
from host.dialogue.meanings import ChangeTheme, Meaning, OfferTheme, ThemeHint
from host.dialogue.moving import make
from host.dialogue.state import Reply, State, refuse, remark, say
from host.rules import moves
from host.rules.cards import HAND_SIZE
from host.rules.view import HandView
from host.text import identity

_EXAMPLES_READ_OUT = 4


def ideas(state: State, count: int) -> dict[str, tuple[str, ...]]:
    """For each holder who needs a theme. None gets another's, or the one that is offered aloud."""
    spent = _used(state) | {
        identity(t.ask) for h in state.themeless[:1] if (t := for_hand(state, h))
    }
    found = {}
    for hand in state.themeless:
        barred = spent | _had(state, hand)
        fresh = (t.ask for t in _candidates(state, hand) if identity(t.ask) not in barred)
        found[hand.holder] = tuple(islice(dict.fromkeys(fresh), count))
        spent |= set(map(identity, found[hand.holder]))
    return found


def for_hand(state: State, hand: HandView) -> Theme | None:
    """The next suggestion. A writer is offered no theme twice, unless a stand-in has run out."""
    used = _used(state)
    barred = used | _had(state, hand)
    fresh = (theme for theme in _candidates(state, hand) if identity(theme.ask) not in barred)
    if (theme := next(fresh, None)) or not {hand.writer, hand.holder} & state.view.stand_ins:
        return theme
    return min(_candidates(state, hand), key=lambda t: identity(t.ask) in used, default=None)


def on_offer(state: State) -> tuple[Pack, ...]:
    """To be searched for the next theme."""
    if not (state.themeless and (character := _character(state, state.themeless[0]))):
        return packs.on_offer(state)
    own = tuple(Theme(ranking.theme) for ranking in character.rankings)
    return (Pack(character.name, character.name, False, own),)


def _candidates(state: State, hand: HandView) -> Iterator[Theme]:
    """A stand-in writes and asks only what it has answers for."""
    library = state.library
    deck = (*library.hinted, *library.deck)
    if character := _character(state, hand):
        own = {identity(ranking.theme): Theme(ranking.theme) for ranking in character.rankings}
        return chain((theme for theme in deck if identity(theme.ask) in own), own.values())
    if not {hand.writer, hand.holder} & state.view.stand_ins:
        return iter(deck)
    general = (theme for pack in library.packs if not pack.adults_only for theme in pack.themes)
    answered = (theme for theme in chain(deck, general) if len(theme.examples) >= HAND_SIZE)
    if asker := state.character(hand.holder) if hand.holder in state.view.characters else None:
        known = {identity(ranking.theme) for ranking in asker.rankings}  # which anyone can answer
        return chain((theme for theme in deck if identity(theme.ask) in known), answered)
    return answered


def _character(state: State, hand: HandView) -> Character | None:
    return state.character(hand.writer) if hand.writer in state.view.characters else None


def question(state: State) -> Iterator[Line]:
    hand = state.themeless[0]
    yield tip("tip.theme")
    if state.lone_player and not state.manner.novices:
        yield line("alone.theme", writer=hand.writer)
        yield from _suggestion(state)
        return
    occasion = Occasion.IN_FULL if state.manner.novices else Occasion.FIRST_IN_FULL
    yield when(occasion, "theme.whom", holder=hand.holder, writer=hand.writer)
    yield from _suggestion(state)


def _suggestion(state: State) -> Iterator[Line]:
    if offered := for_hand(state, state.themeless[0]):
        yield once("theme.how")
        yield replace(themed("theme.suggestion", offered.ask), occasion=Occasion.FIRST_IN_FULL)
    else:
        yield line("theme.your_own")


def given(writer: str, theme: str) -> Line:
    return themed("theme.chosen", theme, writer=writer)


def accept(state: State) -> Reply:
    if not (offered := for_hand(state, state.themeless[0])):
        return say(state)
    hand = state.themeless[0]
    occasion = Occasion.ALWAYS if state.manner.novices else Occasion.UNLESS_BRISK
    chosen = replace(given(hand.writer, offered.ask), occasion=occasion)
    move = moves.SetTheme(hand.round, hand.writer, offered.ask)
    return make(_past_the_suggestion(state).with_library(hinted=()), move, chosen)


def suggest_another(state: State) -> Reply:
    """The holder needs no reminder of whom they are asking."""
    if not state.themeless:
        return say(state)
    state = _past_the_suggestion(state)
    return remark(state, *_suggestion(state))


def take_hint(state: State, meaning: ThemeHint) -> Reply:
    """Several are kept, so that "another one" keeps to the hint."""
    if not state.themeless:
        return say(state)
    known = {theme.ask: theme for pack in on_offer(state) for theme in pack.themes}
    nearest = [known[ask] for ask in meaning.nearest if ask in known]
    hinted = state.with_library(hinted=tuple(nearest))
    if for_hand(hinted, state.themeless[0]) in nearest:
        return remark(hinted, *_suggestion(hinted))
    return remark(state, line("theme.nothing_like", hint=meaning.hint), *_suggestion(state))


def change(state: State, meaning: ChangeTheme) -> Reply:
    view, theme = state.view, meaning.theme
    chosen = [move.writer for move in view.history if isinstance(move, moves.SetTheme)]
    writers = [hand.writer for hand in view.hands if hand.theme and not hand.cards]
    writer = meaning.player
    if writer is None and state.themeless:  # the one chosen a moment ago, or else the one to come
        writer = next((w for w in chosen[-1:] if w in writers), state.themeless[0].writer)
    if writer is None and writers:
        return say(state.with_exchange(choices=tuple(ChangeTheme(w, theme) for w in writers)))
    if writer is None or writer not in view.players:
        return say(state, line("refusal.not_now"))
    hand = view.written_by(writer)
    if hand.cards:
        return say(state, line("undo.answered", writer=writer, theme=hand.theme or ""))
    state = state.with_slips(dictating=False)
    if theme:
        return _give(state, hand, theme)
    if hand.holder in view.stand_ins:  # which would only ask for the same again
        deck = sorted(state.library.deck, key=lambda other: other.ask == hand.theme)
        state = state.with_library(deck=tuple(deck))
    return make(state, moves.DropTheme(writer)) if hand.theme else say(state)


def another_of_ones_own(state: State) -> Reply:
    """A lone player would rather not answer what the stand-in has asked."""
    if state.says_favorites and state.exchange.aside is None:
        return change(state, ChangeTheme(state.lone_player))
    return say(state)


def offer(state: State, meaning: OfferTheme) -> Reply:
    hand = next((h for h in state.themeless if meaning.holder in (None, h.holder)), None)
    if hand is None:
        return refuse(state, line("refusal.not_now"))
    reply = _give(state, hand, meaning.theme)
    is_by_phone = hand is not state.themeless[0] and reply.state.game is not state.game
    return replace(reply, asks=False) if is_by_phone else reply  # so the question stands


def only_brings_the_nearest(state: State, meaning: Meaning) -> bool:
    """That is a question in itself, so a lone player need not first confirm what they said."""
    if not (isinstance(meaning, OfferTheme) and state.lone_player and state.themeless):
        return False
    hand = state.themeless[0]
    return hand.writer in state.view.stand_ins and not _answerable(state, hand, meaning.theme)


def _give(state: State, hand: HandView, wanted: str) -> Reply:
    theme = _answerable(state, hand, wanted) if hand.writer in state.view.stand_ins else wanted
    if theme is None:
        return _offer_the_nearest(state, hand, wanted)
    if identity(theme) in _used(state):
        return refuse(state, line("theme.used"))
    if [hand] == state.themeless[:1]:
        state = _past_the_suggestion(state).with_library(hinted=())
    return make(state, moves.SetTheme(hand.round, hand.writer, theme), given(hand.writer, theme))


def _offer_the_nearest(state: State, hand: HandView, wanted: str) -> Reply:
    lacking, character = line("stand_in.no_such_theme", writer=hand.writer), _character(state, hand)
    spent = _used(state) | _had(state, hand)
    nearest = character and nearest_theme(character, wanted, state.company.likeness, spent)
    if not nearest or [hand] != state.themeless[:1]:
        return refuse(state, lacking)
    offer = Line("stand_in.nearest", {"writer": hand.writer, "theme": nearest}, otherwise=lacking)
    return replace(refuse(state.with_library(hinted=(Theme(nearest),)), offer), asks=False)


def give_ideas(state: State) -> Reply:
    ideas = [
        line("theme.ideas", theme=hand.theme or "", examples=examples[:_EXAMPLES_READ_OUT])
        for hand in state.view.hands
        if not hand.ready and (examples := state.examples_for(hand))
    ]
    return say(state, *ideas or [line("theme.no_ideas")])


def _past_the_suggestion(state: State) -> State:
    offered = for_hand(state, state.themeless[0])
    if offered in (hinted := state.library.hinted):
        return state.with_library(hinted=tuple(theme for theme in hinted if theme != offered))
    deck = state.library.deck
    cut = deck.index(offered) + 1 if offered in deck else 0
    return state.with_library(deck=deck[cut:] + deck[:cut])


def _answerable(state: State, hand: HandView, theme: str) -> str | None:
    """The theme that has these words in it, if the stand-in has answers for that."""
    allowed = (pack for pack in state.library.packs if not (pack.adults_only or pack.for_children))
    known = (*state.library.deck, *(theme for pack in allowed for theme in pack.themes))
    asks = [other.ask for other in known if len(other.examples) >= HAND_SIZE]
    if character := _character(state, hand):
        asks = [ranking.theme for ranking in character.rankings]
    words = {identity(word) for word in theme.split()}
    fitting = (ask for ask in asks if words <= set(map(identity, ask.split())))
    return min(fitting, key=len, default=None)


def _had(state: State, hand: HandView) -> set[str]:
    return set(map(identity, state.company.friends.themes_of(hand.writer)))


def _used(state: State) -> set[str]:
    return {identity(theme) for theme in (*state.library.past_themes, *state.view.themes)}
