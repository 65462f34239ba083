"""Which packs the host's suggestions come from."""

import random
from collections.abc import Iterable, Sequence

from host.dialogue.lines import line
from host.dialogue.material import Pack, Theme
from host.dialogue.meanings import ChoosePack
from host.dialogue.state import Reply, State, say


def shuffled(packs: Iterable[Pack], seed: int, recent: Sequence[str] = ()) -> tuple[Theme, ...]:
    """Themes from recent games go to the bottom, the latest last."""
    deck = list({theme.ask.casefold(): theme for pack in packs for theme in pack.themes}.values())
    random.Random(seed).shuffle(deck)
    staleness = {theme: place for place, theme in enumerate(recent, 1)}
    return tuple(sorted(deck, key=lambda theme: staleness.get(theme.ask, 0)))


def on_offer(state: State) -> tuple[Pack, ...]:
    """A pack for adults only once it has been asked for."""
    deck = set(state.library.deck)
    return tuple(p for p in state.library.packs if not p.adults_only or deck.issuperset(p.themes))


def is_for_adults(state: State, meaning: ChoosePack) -> bool:
    adult = any(pack.adults_only for pack in state.library.packs if pack.name == meaning.name)
    return adult and state.evening.live and not state.library.family


def choose_pack(state: State, meaning: ChoosePack) -> Reply:
    """The first pack asked for replaces the general mix; later ones join it."""
    if state.library.family and any(
        p.adults_only for p in state.library.packs if p.name == meaning.name
    ):
        return say(state, line("packs.locked"))
    names = (*(name for name in state.library.chosen if name != meaning.name), meaning.name)
    newest = shuffled((p for p in state.library.packs if p.name == meaning.name), state.game.seed)
    mix = shuffled((p for p in state.library.packs if p.name in names), state.game.seed)
    deck = tuple(dict.fromkeys((*newest[:1], *mix)))
    return say(
        state.with_library(chosen=names, deck=deck, hinted=()), line("packs.chosen", packs=names)
    )


def keep_it_clean(state: State) -> Reply:
    general = [pack for pack in state.library.packs if not pack.adults_only]
    clean = {theme for pack in general for theme in pack.themes}
    deck = tuple(theme for theme in state.library.deck if theme in clean)
    names = tuple(name for name in state.library.chosen if name in (pack.name for pack in general))
    deck = deck or shuffled(general, state.game.seed)
    state = state.with_library(family=True, deck=deck, chosen=names, hinted=())
    return say(for_children_first(state), line("packs.family"))


def for_children_first(state: State) -> State:
    easy = shuffled((pack for pack in state.library.packs if pack.for_children), state.game.seed)
    return state.with_library(deck=tuple(dict.fromkeys((*easy, *state.library.deck))))


def list_packs(state: State) -> Reply:
    names = tuple(pack.name for pack in state.library.packs if not pack.adults_only)
    return say(
        state, line("packs.list", packs=names, example=names[0]) if names else line("packs.none")
    )
