"""Sentences with no slots."""

from collections.abc import Mapping

from host.dialogue.expectation import Ask
from host.dialogue.meanings import Command
from host.language.candidates import Candidate, Tier, candidate
from host.language.choosing import Context
from host.language.free_text.phrases import is_title_case
from host.language.templates import Match

COMMANDS: Mapping[str, Command] = {
    **{command.value: command for command in Command},
    "that_is_all": Command.DONE,
    "like_theme": Command.YES,
}


def command(context: Context, match: Match) -> Candidate | None:
    """The score is the number of words accounted for, so the fuller reading wins."""
    meaning, expectation, said = COMMANDS[match.intent], context.expectation, match.said
    agrees = context.lexicon.split(said.source).opening(context.lexicon.phrases("yes"))
    if expectation.choices and agrees and meaning in (Command.NEXT, Command.DONE):
        meaning = Command.YES  # "yeah, go on then"
    if meaning in (Command.YES, Command.NO):
        tier = Tier.ANSWER if expectation.choices else Tier.COMMAND
        return candidate(meaning, tier=tier, score=len(said) - 0.5)
    if expectation.ask is Ask.ITEMS and meaning is Command.WAIT and is_title_case(said):
        return None
    if expectation.ask is Ask.ITEMS and said.words in context.lexicon.phrases("also_items"):
        return None
    return candidate(meaning, tier=Tier.COMMAND, score=len(said))
