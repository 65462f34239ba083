"""Checking what was meant, and finding an easier way when answers keep being missed."""

from dataclasses import replace

from host.dialogue import corrections, narration
from host.dialogue.expectation import Ask
from host.dialogue.lines import Line, Value, line, points, rank_name, zero_name
from host.dialogue.meanings import (
    AddPlayers,
    AdjustScore,
    CardRef,
    ChangeCard,
    ChooseLeader,
    ChoosePack,
    Command,
    Dictate,
    FreePhone,
    Instead,
    Join,
    Leave,
    Meaning,
    OfferTheme,
    PlayCard,
    RankClaim,
    RemovePlayer,
    RenamePlayer,
    SameRank,
    SayRanks,
    TeamUp,
)
from host.dialogue.state import Reply, State, ref, remark, say
from host.rules.view import CardView, Phase, TrickView
from host.text import identity

_MISSES_BEFORE_A_HINT = 2
_MISSES_BEFORE_YES_OR_NO = 4
_BIG_STEPS = (Command.QUIT, Command.NEW_GAME, Command.FINISH_NOW, Command.THROW_OUT_TRICK)
_ABOUT_A_PLAYER: dict[type, str] = {
    ChooseLeader: "meaning.leader",
    RemovePlayer: "meaning.remove",
    FreePhone: "meaning.free_phone",
}
_OWN_QUESTIONS = (*_BIG_STEPS, Command.ADD_STAND_IN)


def ask_to_confirm(state: State, *choices: Meaning) -> Reply:
    return say(replace(state, choices=choices, talk_since_asking=0, pressed=False))


def confirmation(state: State) -> Line:
    return _about_the_table(state) or _about_what_was_heard(state)


def _about_the_table(state: State) -> Line | None:
    match state.choices:
        case (Leave(str(player), for_good),):
            return line("confirm.leave" if for_good else "confirm.cover", player=player)
        case (Leave(), Leave(), *_):
            return line("confirm.who_leaves")
        case (Join(name),):
            return line("confirm.names", names=(name,)) if name else line("confirm.newcomer")
        case (TeamUp(_, teams),):
            return line("confirm.teams", teams=teams)
        case (AdjustScore(player, count),):
            key = "confirm.give" if count > 0 else "confirm.take"
            return line(key, player=player, points=points(abs(count)))
        case (ChoosePack(name),) if any(p.adults_only for p in state.packs if p.name == name):
            return line("confirm.adults", pack=name)
        case (SayRanks((first,)), SayRanks((second,)), *_) if _differ(first.card, second.card):
            return line("confirm.whose", rank=rank_name(first.rank, state.view.edition))
    return None


def _about_what_was_heard(state: State) -> Line:
    match state.choices:
        case (Command() as command,) if command in _OWN_QUESTIONS:
            return line(f"confirm.{command}")
        case (Command.RESUME,) if state.unfinished and not state.paused:
            return line("confirm.resume", players=state.unfinished.view.players)
        case (PlayCard(card),) if state.ask is Ask.NEXT:
            return line("confirm.lead", item=card.item)
        case (Command.NEXT | Command.UNDO as command,) if state.view.all_hands:
            plainly = line("confirm.one", choice=line(f"command.{command}"))
            return replace(line(f"confirm.{command}"), otherwise=plainly)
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


def _differ(one: CardRef | None, other: CardRef | None) -> bool:
    return bool(one and other and identity(one.item) != identity(other.item))


def puzzled(state: State, called: bool) -> Reply:
    """Whoever speaks to the host by name gets a reply."""
    if called:
        return say(state, line("listening"))
    hint = line(f"help.{state.ask}", zero=zero_name(state.view.edition))
    return remark(state, line("easier.closed"), hint)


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
    if choices[0] in _BIG_STEPS:
        return say(state, line("confirm.carry_on"))
    if choices == (Command.RESUME,) and state.view.phase is Phase.READING and state.unfinished:
        # The hands are a table file's, and have had to wait.
        return say(replace(state, unfinished=None), *narration.read_out(state.view))
    if others := _other_cards(state, choices[0]):
        return ask_to_confirm(state, *others)
    if choices[0] in (Command.RESUME, Command.ADD_STAND_IN) or state.ask is Ask.NEXT:
        return say(state)
    guesses = _guesses(state)
    if state.misses >= _MISSES_BEFORE_YES_OR_NO and choices[0] in guesses:
        if untried := guesses[guesses.index(choices[0]) + 1 :]:
            return ask_to_confirm(state, untried[0])
        return say(replace(state, misses=0), line("confirm.my_mistake"))
    reply = missed(state)
    return reply if reply.lines else say(reply.state, line("confirm.my_mistake"))


def _other_cards(state: State, declined: Meaning) -> list[Meaning]:
    """The host cannot tell who said "mine was a three", and its first guess was wrong."""
    match declined, state.view.trick:
        case Instead(SayRanks((claim,)) as meant), TrickView(plays=plays, winning_card=CardView()):
            options = (
                SayRanks((replace(claim, card=ref(c)),)) for c in plays if c.rank != claim.rank
            )
            return [o for o in options if o != corrections.spelt_out(state, meant)]
    return []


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
        case Instead(PlayCard(card), CardRef(item=mistaken)):
            return line("meaning.not_that", item=card.item, mistaken=mistaken)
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
        case ChooseLeader(player) | RemovePlayer(player) | FreePhone(player):
            return line(_ABOUT_A_PLAYER[type(meaning)], player=player)
        case SameRank():
            return line("meaning.same_rank")
    return line("meaning.other")


def _describe_claim(claim: RankClaim, state: State) -> Line:
    rank = rank_name(claim.rank, state.view.edition)
    subject = narration.title(claim.card, state.view) if claim.card else claim.player
    return line("card.ranked", item=subject, rank=rank) if subject else rank
