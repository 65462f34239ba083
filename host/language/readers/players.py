"""Who is playing."""

from collections.abc import Callable, Sequence

from host.dialogue.expectation import Ask
from host.dialogue.meanings import AddPlayers, Arrival, Meaning, RenamePlayer, Spell
from host.language.candidates import Candidate, candidate, open_ended
from host.language.choosing import Context
from host.language.free_text.names import as_name, is_one_name, names_in, sound_alike
from host.language.free_text.phrases import without_preamble
from host.language.free_text.spelling import spelt
from host.language.reading import Verdict
from host.language.templates import Match

_LOOSELY = 50.0  # a correction is about the name most like it, however little that is


def about(meaning: Callable[[str], Meaning]) -> Callable[[Context, Match], Candidate | None]:
    def read(context: Context, match: Match) -> Candidate | None:
        player = context.player(match.slots["player"])
        return candidate(meaning(player)) if player else None

    return read


def spell(player: str) -> Meaning:
    return Spell(player=player)


def add(context: Context, match: Match, alone: bool = False) -> Candidate | None:
    lexicon, expectation = context.lexicon, context.expectation
    said = without_preamble(lexicon, match.slots["text"])
    names = names_in(lexicon, said)
    if not names:
        return None
    if alone or expectation.single:
        names = [as_name(said)]
    announced = match.fixed_words or expectation.single or len(names) > 1
    verdict = Verdict.ACT if announced or is_one_name(lexicon, said) else Verdict.CONFIRM
    return open_ended(match, candidate(seating(context, names), verdict=verdict))


def seating(context: Context, names: Sequence[str]) -> AddPlayers:
    alike = tuple(
        (name, earlier)
        for place, name in enumerate(names)
        for earlier in (*context.expectation.players, *names[:place])
        if sound_alike(context.lexicon, name, earlier)
    )
    return AddPlayers(tuple(names), alike)


def join(context: Context, match: Match) -> Candidate | None:
    if player := match.slots.get("player"):
        known = context.player(player)
        return candidate(Arrival(known)) if known else None
    names = names_in(context.lexicon, match.slots["text"])
    return open_ended(match, candidate(Arrival(names[0]))) if len(names) == 1 else None


def introduce(context: Context, match: Match) -> Candidate | None:
    """After "I'm", Mary Jane Watson is one name. By itself it could be three."""
    said = match.slots["text"]
    listed = "," in said.written or any(context.lexicon.is_in("and", word) for word in said.words)
    return add(context, match, alone=not listed)


def rename(context: Context, match: Match) -> Candidate | None:
    old, new = match.slots.get("player"), match.slots.get("text")
    player = context.player(old) if old else None
    if (old and not player) or (new and not names_in(context.lexicon, new)):
        return None
    if new and not old:
        player = context.player(new, at_least=_LOOSELY)
    return open_ended(match, candidate(RenamePlayer(player, as_name(new) if new else None)))


def correct(context: Context, match: Match) -> Candidate | None:
    """After "is that everyone?", "no, Dan" adds Dan while "no, Anna" corrects Ana."""
    said, expectation = match.slots["text"], context.expectation
    several = len(names_in(context.lexicon, said)) > 1
    answers_the_question = expectation.ask is Ask.CHECK_NAMES and match.fixed_words == 1
    newcomer = answers_the_question and not context.player(said, at_least=_LOOSELY)
    read = add if several or newcomer or expectation.single else rename
    return read(context, match)


def respell(context: Context, match: Match) -> Candidate | None:
    said = match.slots["letters"]
    name = spelt(context.lexicon, said) or as_name(said)
    if context.expectation.single:
        return candidate(AddPlayers((name,)))
    return candidate(RenamePlayer(context.player(context.lexicon.split(name), _LOOSELY), name))
