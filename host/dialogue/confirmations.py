"""The question that the host puts when it wants something confirmed."""

from dataclasses import replace

from host.dialogue import namesakes, narration
from host.dialogue.expectation import Ask
from host.dialogue.handlers import corrections, memory
from host.dialogue.lines import Line, Value, line, named, points, rank_name
from host.dialogue.meanings import (
    BIG_STEPS,
    AddCards,
    AddPlayers,
    AdjustScore,
    Arrival,
    CardRef,
    ChangeCard,
    ChangeTheme,
    ChooseLeader,
    ChoosePack,
    Command,
    DealIn,
    Departure,
    Dictate,
    DropCard,
    Forget,
    FreePhone,
    Instead,
    JoinCards,
    Meaning,
    OfferTheme,
    PlayAgainst,
    PlayCard,
    PlayUnheard,
    Query,
    RankClaim,
    RemovePlayer,
    RemovePlayers,
    RenamePlayer,
    Reorder,
    ReverseHand,
    SameRank,
    SayName,
    SayRanks,
    SplitCard,
    SwapSeats,
    TakeOver,
    TeamUp,
    ThemeHint,
)
from host.dialogue.state import State
from host.rules.view import Phase
from host.text import identity

_ABOUT_A_PLAYER: dict[type, str] = {
    ChooseLeader: "meaning.leader",
    RemovePlayer: "meaning.remove",
    FreePhone: "meaning.free_phone",
}
_OWN_QUESTIONS = (
    *BIG_STEPS,
    Command.ADD_STAND_IN,
    Command.KEEP_SCORE,
    Command.PRACTICE,
    Command.RETAKE_RANKS,
)


def confirmation(state: State) -> Line:
    about = (_about_the_seats, _about_the_table, _about_a_hand)
    return next(filter(None, (ask(state) for ask in about)), None) or _about_what_was_heard(state)


def _about_the_seats(state: State) -> Line | None:
    match state.exchange.choices:
        case (choice,) if names := namesakes.pair(state, choice):
            plainly = line("confirm.names", names=names[1:])
            return replace(line("confirm.two_people", names=names), otherwise=plainly)
        case (DealIn(player),):
            return line("confirm.deal_in", player=player)
        case (TakeOver(name, seat),):
            return line(
                "confirm.take_over" if name else "confirm.any_taker", name=name or "", seat=seat
            )
        case (RemovePlayers(players),):
            return line("confirm.remove", players=players)
        case (Reorder(players),):
            return line("confirm.reorder" if players[1:] else "confirm.any_order", players=players)
        case (SwapSeats(one, other),):
            return line("confirm.swap", players=(one, other))
        case (SayName(_, reading),):
            return line("confirm.say_name", reading=reading)
        case (ChangeTheme(), ChangeTheme(), *_):
            return line("confirm.whose_theme")
        case (ChangeTheme(str(writer), theme),):
            return line(
                "confirm.theme_to" if theme else "confirm.new_theme",
                writer=writer,
                theme=theme or "",
            )
        case (ChangeTheme(),):
            return line("confirm.some_theme")
    return None


def _about_a_hand(state: State) -> Line | None:
    match state.exchange.choices:
        case (AddCards(items),):
            return line("confirm.items", items=items)
        case (DropCard(card),):
            return line("confirm.drop", item=card.item) if card else line("confirm.drop_last")
        case (JoinCards(_, _, item),):
            return line("confirm.join", item=item)
        case (SplitCard(card),):
            return line("confirm.split", item=card.item)
        case (PlayUnheard(item, mistaken),):
            key = "confirm.misheard" if mistaken else "confirm.unheard"
            return line(key, item=item, mistaken=mistaken.item if mistaken else "")
        case (ReverseHand(str(writer)),):
            return line("confirm.reverse", writer=writer)
        case (ReverseHand(), *_):
            return line("confirm.who_reversed")
        case (Command.START_OVER,) if hand := state.hand_just_read:
            return line("confirm.hand_again", holder=hand.holder)
    return None


def _about_the_table(state: State) -> Line | None:
    match state.exchange.choices:
        case (Departure(str(player), True) | RemovePlayer(player),) if (
            state.view.phase is Phase.FINISHED and player in state.view.players
        ):
            member = getattr(state.exchange.choices[0], "member", None)
            return line("confirm.leave_at_the_end", player=member or player)
        case (Departure(str(player), for_good, member),):
            return line("confirm.leave" if for_good else "confirm.cover", player=member or player)
        case (Departure(), Departure(), *_):
            return line("confirm.who_leaves")
        case (Departure(),):
            return line("confirm.any_leaver")
        case (Arrival(name),):
            return line("confirm.names", names=(name,)) if name else line("confirm.newcomer")
        case (Forget() as meant,):
            return line("confirm.forget", name=memory.whom(state, meant) or "")
        case (PlayAgainst(names),):
            return line("confirm.play_against", names=names)
        case (TeamUp(_, teams),):
            return line("confirm.teams", teams=teams)
        case (AdjustScore(player, count),):
            key = "confirm.give" if count > 0 else "confirm.take"
            return line(key, player=player, points=points(abs(count)))
        case (ChoosePack(name),) if any(
            p.adults_only for p in state.library.packs if p.name == name
        ):
            return line("confirm.adults", pack=name)
        case (SayRanks((first,)), SayRanks((second,)), *_) if _differ(first.card, second.card):
            return line("confirm.whose", rank=rank_name(first.rank, state.view.edition))
    return None


def _about_what_was_heard(state: State) -> Line:
    match state.exchange.choices:
        case (Command() as command,) if command in _OWN_QUESTIONS:
            return line(f"confirm.{command}")
        case (Command.RESUME,) if state.evening.unfinished and not state.paused:
            return line("confirm.resume", players=state.evening.unfinished.view.players)
        case (PlayCard(card),) if state.ask is Ask.NEXT:
            return line("confirm.lead", item=card.item)
        case (Command.NEXT | Command.UNDO as command,) if state.view.all_hands:
            plainly = line("confirm.one", choice=line(f"command.{command}"))
            return replace(line(f"confirm.{command}"), otherwise=plainly)
        case (OfferTheme(theme),):
            return line("confirm.theme", theme=theme)
        case (ThemeHint(),):
            return line("confirm.hint")
        case (Dictate(items),) if not state.exchange.aside:
            return line("confirm.items", items=items)
        case (AddPlayers(names),):
            return line("confirm.names", names=names)
        case (Instead() as choice,):
            return line("confirm.instead", choice=_describe(choice, state))
        case (choice,):
            return line("confirm.one", choice=_describe(choice, state))
    return line("confirm.which", choices=tuple(_describe(c, state) for c in state.exchange.choices))


def _differ(one: CardRef | None, other: CardRef | None) -> bool:
    return bool(one and other and identity(one.item) != identity(other.item))


def _describe(meaning: Meaning, state: State) -> Value:
    match meaning:
        case Command() | Query():
            return line(f"command.{meaning}")
        case PlayCard(card):
            return named(card)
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
