"""From matched templates to meanings: players, themes and packs."""

from collections.abc import Callable
from dataclasses import replace

from host.dialogue.expectation import Ask
from host.dialogue.meanings import (
    AddPlayers,
    ChoosePack,
    Instead,
    Meaning,
    OfferTheme,
    RenamePlayer,
    Spell,
)
from host.language import free_text
from host.language.candidates import NEAR_MISS, Candidate, candidate, open_ended
from host.language.choosing import Context
from host.language.reading import Verdict
from host.language.similarity import PLAUSIBLE
from host.language.templates import Match

_LONGEST_BARE_THEME = 5  # words; a longer one needs to sound like a theme
_LOOSELY = 50.0  # a correction is about the name most like it, however little that is


def about_player(meaning: Callable[[str], Meaning]) -> Callable[[Context, Match], Candidate | None]:
    def read(context: Context, match: Match) -> Candidate | None:
        player = context.player(match.slots["player"])
        return candidate(meaning(player)) if player else None

    return read


def add_players(context: Context, match: Match) -> Candidate | None:
    lexicon, expectation = context.lexicon, context.expectation
    said = free_text.without_preamble(lexicon, match.slots["text"])
    names = free_text.names(lexicon, said) if said else []
    if not names:
        return None
    if expectation.single:
        names = [free_text.name_from(said)]
    alike = tuple(
        (name, earlier)
        for place, name in enumerate(names)
        for earlier in (*expectation.players, *names[:place])
        if free_text.sound_alike(lexicon, name, earlier)
    )
    announced = match.fixed_words or expectation.single or len(names) > 1
    verdict = Verdict.ACT if announced or free_text.is_one_name(lexicon, said) else Verdict.CONFIRM
    return open_ended(match, candidate(AddPlayers(tuple(names), alike), verdict=verdict))


def own_name(context: Context, match: Match) -> Candidate | None:
    """ "I'm Mary Jane Watson" is one name, though a bare "Mary Jane Watson" could be three."""
    said = match.slots["text"]
    listed = "," in said.written or any(context.lexicon.is_in("and", word) for word in said.words)
    alone = replace(context, expectation=replace(context.expectation, single=not listed))
    return add_players(alone, match)


def rename_player(context: Context, match: Match) -> Candidate | None:
    player = name = None
    if "player" in match.slots and not (player := context.player(match.slots["player"])):
        return None
    if said := match.slots.get("text"):
        if not free_text.names(context.lexicon, said):
            return None
        name = free_text.name_from(said)
        player = player or context.player(said, at_least=_LOOSELY)
    return candidate(
        RenamePlayer(player, name),
        score=PLAUSIBLE + match.fixed_words + 10 * ("player" in match.slots),
    )


def other_name(context: Context, match: Match) -> Candidate | None:
    """ "No, Dan" adds Dan after "is that everyone?", while "no, Anna" corrects Ana."""
    said = match.slots["text"]
    several = len(free_text.names(context.lexicon, said)) > 1
    newcomer = match.fixed_words == 1 and not context.player(said, at_least=_LOOSELY)
    if (
        several
        or context.expectation.single
        or (newcomer and context.expectation.ask is Ask.CHECK_NAMES)
    ):
        return add_players(context, match)
    return rename_player(context, match)


def spelt_name(context: Context, match: Match) -> Candidate | None:
    said = match.slots["letters"]
    name = free_text.spelt(context.lexicon, said) or free_text.name_from(said)
    if context.expectation.single:
        return candidate(AddPlayers((name,)))
    return candidate(RenamePlayer(context.player(context.lexicon.split(name), _LOOSELY), name))


def spell_name(player: str) -> Meaning:
    return Spell(player=player)


def choose_pack(context: Context, match: Match) -> Candidate | None:
    pack = context.pack(match.slots["pack"])
    return candidate(ChoosePack(pack)) if pack else None


def offer_theme(context: Context, match: Match) -> Candidate | None:
    lexicon = context.lexicon
    said = free_text.without_preamble(lexicon, match.slots["text"])
    if not said:
        return None
    theme = OfferTheme(free_text.as_written(said).rstrip("?"))
    verdict = free_text.plausibility(lexicon, said)
    if said.opening(lexicon.phrases("theme_openers")) or match.intent == "named_theme":
        verdict = Verdict.ACT
    elif not match.fixed_words and (len(said) > _LONGEST_BARE_THEME or "," in theme.theme):
        verdict = min(verdict, Verdict.CONFIRM)
    if verdict is Verdict.IGNORE:
        return NEAR_MISS if match.fixed_words else None
    corrected = match.intent == "other_theme" and not context.expectation.choices
    return open_ended(match, candidate(Instead(theme) if corrected else theme, verdict=verdict))
