"""Checking what was meant, and finding an easier way when answers keep being missed."""

from dataclasses import replace

from host.dialogue import corrections, narration
from host.dialogue.expectation import Ask
from host.dialogue.lines import Line, Value, line, rank_name
from host.dialogue.meanings import (
    AddPlayers,
    CardRef,
    ChangeCard,
    ChooseLeader,
    ChoosePack,
    Command,
    Dictate,
    FreePhone,
    Instead,
    Meaning,
    OfferTheme,
    PlayCard,
    RankClaim,
    RemovePlayer,
    RenamePlayer,
    SayRanks,
)
from host.dialogue.state import Reply, State, ref, remark, say

_MISSES_BEFORE_A_HINT = 2
_MISSES_BEFORE_YES_OR_NO = 4


def ask_to_confirm(state: State, *choices: Meaning) -> Reply:
    return say(replace(state, choices=choices))


def confirmation(state: State) -> Line:
    match state.choices:
        case (Command.QUIT | Command.NEW_GAME as command,):
            return line(f"confirm.{command}")
        case (Command.RESUME,) if state.unfinished and not state.paused:
            return line("confirm.resume", players=state.unfinished.view.players)
        case (PlayCard(card),) if state.ask is Ask.NEXT:
            return line("confirm.lead", item=card.item)
        case (OfferTheme(theme),):
            return line("confirm.theme", theme=theme)
        case (Dictate(items),) if not state.aside:
            return line("confirm.items", items=items)
        case (AddPlayers(names),):
            return line("confirm.names", names=names)
        case (Instead() as choice,):
            return line("confirm.instead", choice=_describe(choice, state))
        case (choice,):
            return line("confirm.one", choice=_describe(choice, state))
    return line("confirm.which", choices=tuple(_describe(c, state) for c in state.choices))


def missed(state: State) -> Reply:
    """The first miss may have been table talk, so it passes in silence."""
    state = replace(state, misses=state.misses + 1)
    if state.misses == _MISSES_BEFORE_A_HINT:
        return say(replace(state, choices=()), *_easier_way(state))
    if state.misses == _MISSES_BEFORE_YES_OR_NO and (guesses := _guesses(state)):
        return ask_to_confirm(state, guesses[0]).after(line("easier.yes_or_no"))
    return remark(state)


def refused(state: State, explanation: Line) -> Reply:
    """Someone who keeps naming cards that they do not hold needs to hear the ones they do."""
    state = replace(state, choices=(), misses=state.misses + (state.ask is Ask.CARD))
    lost = state.ask is Ask.CARD and state.misses == _MISSES_BEFORE_A_HINT
    return say(state, explanation, *(_easier_way(state) if lost else ()))


def declined(state: State) -> Reply:
    choices, state = state.choices, replace(state, choices=())
    if choices in ((Command.QUIT,), (Command.NEW_GAME,)):
        return say(state, line("confirm.carry_on"))
    if choices == (Command.RESUME,) or state.ask is Ask.NEXT:
        return say(state)
    guesses = _guesses(state)
    if state.misses >= _MISSES_BEFORE_YES_OR_NO and choices[0] in guesses:
        if untried := guesses[guesses.index(choices[0]) + 1 :]:
            return ask_to_confirm(state, untried[0])
        return say(replace(state, misses=0), line("confirm.my_mistake"))
    reply = missed(state)
    return reply if reply.lines else say(reply.state, line("confirm.my_mistake"))


def _easier_way(state: State) -> tuple[Line, ...]:
    view = state.view
    if state.ask is Ask.CARD and view.turn:
        return line("easier.card"), *narration.numbered(view.held_by(view.turn).unplayed)
    if state.ask is Ask.RANK:
        return (line("easier.rank", item=view.unrevealed[0].item),)
    return (line("easier.open" if state.ask.open_ended else "easier.closed"),)


def _guesses(state: State) -> list[Meaning]:
    """Every answer to the pending question, to be offered one by one."""
    view = state.view
    if view.turn is None or state.ask not in (Ask.CARD, Ask.RANK):
        return []
    hand = view.held_by(view.turn)
    if state.ask is Ask.CARD:
        return [PlayCard(ref(card)) for card in hand.unplayed]
    return [SayRanks((RankClaim(rank),)) for rank in hand.unshown_ranks]


def _describe(meaning: Meaning, state: State) -> Value:
    match meaning:
        case Command():
            return line(f"command.{meaning}")
        case PlayCard(card):
            return card.item
        case SayRanks(claims):
            return tuple(_describe_claim(claim, state) for claim in claims)
        case Instead(meant):
            return _describe(corrections.spelt_out(state, meant), state)
        case AddPlayers(texts) | Dictate(texts):
            return texts
        case OfferTheme(text) | ChoosePack(text):
            return text
        case ChangeCard(_, str(text)) | RenamePlayer(_, str(text)):
            return line("meaning.change", text=text)
        case ChangeCard(CardRef(item=item)):
            return line("meaning.mend", item=item)
        case ChooseLeader(player):
            return line("meaning.leader", player=player)
        case RemovePlayer(player):
            return line("meaning.remove", player=player)
        case FreePhone(player):
            return line("meaning.free_phone", player=player)
    return line("meaning.other")


def _describe_claim(claim: RankClaim, state: State) -> Line:
    rank = rank_name(claim.rank, state.view.edition)
    subject = narration.title(claim.card, state.view) if claim.card else claim.player
    return line("card.ranked", item=subject, rank=rank) if subject else rank
