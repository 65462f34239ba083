"""Starting, resuming and leaving games."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from host.dialogue import finale, narration
from host.dialogue.company import Company
from host.dialogue.delivery import Delivery
from host.dialogue.events import Invitation
from host.dialogue.expectation import Ask
from host.dialogue.handlers import dictation, lesson, packs, playing, scorekeeping, seating
from host.dialogue.handlers.confirming import ask_to_confirm
from host.dialogue.lines import Line, line
from host.dialogue.material import Pack, PracticeHand, Table
from host.dialogue.meanings import AddPlayers, Command, Meaning, PlayCard
from host.dialogue.moving import writing_instructions
from host.dialogue.state import Effect, Evening, Library, Manner, Reply, Slips, State, say
from host.rules import moves
from host.rules.cards import MIN_PLAYERS
from host.rules.editions import Edition
from host.rules.game import Game
from host.rules.teams import members
from host.rules.view import Phase, View
from host.text import identity


@dataclass(frozen=True)
class Plan:
    """What is settled before the host's first word."""

    seed: int
    edition: Edition
    table: Table | None = None
    packs: Sequence[Pack] = ()
    chosen: Sequence[Pack] | None = None  # None: every pack that is for everyone
    last_game: Game | None = None  # the most recent saved one
    resume: bool = False  # carry on with it without asking
    recent_themes: Sequence[str] = ()  # of saved games, the latest last
    invitation: Invitation | None = None
    notices: Sequence[Line] = ()  # to be said after the greeting
    live: bool = False  # people are playing now, and not a script
    delivery: Delivery = field(default_factory=Delivery)
    family: bool = False
    host_name: str = ""
    stand_in_names: Sequence[str] = ()
    chosen_by_voice: Sequence[str] = ()  # the names of packs, on an earlier evening
    readings: Mapping[str, str] = field(default_factory=dict)  # of names, taught on one too
    practice: Sequence[PracticeHand] = ()
    keep_score: bool = False
    company: Company = field(default_factory=Company)


def open_evening(plan: Plan) -> Reply:
    general = [pack for pack in plan.packs if not pack.adults_only]
    asked_for = [pack for pack in plan.chosen or () if not (plan.family and pack.adults_only)]
    is_narrowed = asked_for not in ([], general)
    remembered = [] if is_narrowed else [p for p in general if p.name in plan.chosen_by_voice]
    chosen = remembered or asked_for or general
    is_the_mix = chosen == general
    if is_the_mix:
        chosen = [pack for pack in general if not pack.for_children] or general
    last = plan.last_game
    met = last.view.present if last and last.view.decided else ()
    evening = Evening(
        live=plan.live,
        host_name=plan.host_name,
        stand_in_names=tuple(plan.stand_in_names),
        unfinished=last if last and last.view.phase is not Phase.FINISHED else None,
        last_players=last.view.present if last and last.view.all_hands else (),
        invitation=plan.invitation,
        met=frozenset((*met, *plan.company.friends.names)),
        practice=tuple(plan.practice),
        keep_score=plan.keep_score,
    )
    library = Library(
        packs=tuple(plan.packs),
        chosen=tuple(pack.name for pack in remembered),
        deck=packs.shuffled(chosen, plan.seed, plan.recent_themes),
        examples={identity(t.ask): t.examples for p in plan.packs for t in p.themes if t.examples},
        family=plan.family,
    )
    manner = Manner(plan.delivery, plan.readings, variety=plan.seed)
    state = State(Game.new(plan.seed, plan.edition), evening, library, manner, company=plan.company)
    if plan.family and plan.live and is_the_mix:
        state = packs.for_children_first(state)
    if last and (plan.resume or _stopped_at_the_recap(plan, last.view)):
        reply = resume(state.with_evening(unfinished=last))
        return reply.after(*plan.notices, *directions(state))
    reply = say(state)
    if plan.table:
        worth_offering = state.evening.unfinished and not is_barely_begun(
            state.evening.unfinished.view
        )
        reply = _lay_table(
            state if worth_offering else state.with_evening(unfinished=None), plan.table
        )
    if reply.state.evening.unfinished:
        reply = ask_to_confirm(reply.state, Command.RESUME)
    locked = [line("packs.locked")] if len(asked_for) < len(plan.chosen or ()) else []
    return reply.after(line("hello"), *plan.notices, *locked, *directions(state))


def directions(state: State) -> Iterator[Line]:
    if invitation := state.evening.invitation:
        yield line("phones.invitation", address=invitation.address, code=invitation.code)


def is_under_way(view: View) -> bool:
    return view.phase not in (Phase.SEATING, Phase.FINISHED)


def is_unfinished(state: State, _: Meaning) -> bool:
    return state.view.phase is not Phase.FINISHED


def drops_this_game(state: State, _: Meaning) -> bool:
    """Whether resuming would put the saved game in the place of one that has been dealt."""
    return is_under_way(state.view) and may_resume(state) and not state.paused


def is_barely_begun(view: View) -> bool:
    """Nothing has been chosen, written or played that would be missed."""
    return is_unwritten(view) and not any(isinstance(m, moves.SetTheme) for m in view.history)


def is_unwritten(view: View) -> bool:
    """Nothing has been written or played. A table file can be laid again."""
    kinds = {type(move) for move in view.history}
    written = view.has_cards and kinds & {moves.SetTheme, moves.Draft, moves.TakeDown}
    return not (written or any(trick.plays for trick in view.tricks))


def may_resume(state: State) -> bool:
    return state.evening.unfinished is not None and is_unwritten(state.view)


def returning(invitation: Invitation | None, view: View) -> frozenset[str]:
    """The names in a saved game that phones had before the restart."""
    names = (name for p in (*view.people, *view.waiting) for name in (p, *members(p)))
    return invitation.seated.intersection(names) if invitation else frozenset()


def keeps_the_unfinished_game(state: State, meaning: Meaning) -> list[Line]:
    """For a table that starts afresh without having answered."""
    starts = meaning is Command.NEXT or isinstance(meaning, AddPlayers | PlayCard)
    return [line("recap.kept")] if starts and state.offers_to_resume else []


def carry_on(state: State) -> Reply:
    return resume(state) if may_resume(state) else playing.proceed(state)


def resume(state: State) -> Reply:
    if state.paused:
        return say(_unpaused(state), line("resumed"))
    game = state.evening.unfinished
    if game is None or not may_resume(state):
        return say(state)
    state = replace(state, phones=state.phones | returning(state.evening.invitation, game.view))
    keep_score = state.evening.keep_score or scorekeeping.was_in_use(game.view)
    met = state.evening.met | set(game.view.players)
    resumed = (
        replace(state, game=game)
        .with_evening(resumed=True, unfinished=None, keep_score=keep_score, met=met)
        .with_slips(dictating=dictation.was_under_way(game.view))
        .with_exchange(aside=None)
    )
    return say(resumed, _recap(game.view), *_where_it_stopped(resumed))


def new_game(state: State) -> Reply:
    view, before = state.view, state.evening
    evening = replace(
        before,
        game_number=before.game_number + 1,
        last_players=view.present if view.all_hands else before.last_players,
        resumed=False,
        unfinished=None,
    )
    game = Game.new(state.game.seed + 1, view.edition)
    phones = state.phones.difference(view.left)
    fresh = replace(state, game=game, evening=evening, slips=Slips(), phones=phones)
    friends = state.company.friends.after(view) if before.live else state.company.friends
    fresh = fresh.with_manner(bantered=()).with_company(friends=friends, hints={})
    fresh = fresh.with_library(past_themes=(*state.library.past_themes, *view.themes))
    return say(fresh.with_exchange(aside=None), line("new_game"))


def same_players(state: State) -> Reply:
    if state.view.phase is Phase.FINISHED:
        state = new_game(state).state
    if not state.evening.last_players:
        return say(state, line("seating.nobody_yet"))
    seated = replace(state, game=state.game.after(moves.Seat(state.evening.last_players)))
    filled = seating.with_stand_ins(seated, max(0, MIN_PLAYERS - len(seated.view.players)))
    game = filled.state.game
    again = line("seating.same_players", players=game.view.players)
    begun = replace(filled.state, game=game.after(moves.Begin())).with_exchange(aside=None)
    return lesson.offered(say(begun, again, *filled.lines, *seating.reminders(begun)))


def reseated(state: State) -> State:
    """After a game, adding or dropping a player starts the next one from the same table."""
    if state.view.phase is not Phase.FINISHED:
        return state
    fresh = new_game(state).state
    return replace(fresh, game=fresh.game.after(moves.Seat(fresh.evening.last_players)))


def say_goodbye(state: State) -> Reply:
    in_progress = state.view.all_hands and state.view.phase is not Phase.FINISHED
    goodbye = line("goodbye.saved" if in_progress else "goodbye.done")
    if state.view.phase is Phase.FINISHED and state.evening.invitation:
        state = replace(state, game=state.game.after(moves.Close()))
    return Reply(_unpaused(state), (goodbye,), asks=False, effect=Effect.END_EVENING)


def _unpaused(state: State) -> State:
    return replace(state, game=state.game.after(moves.Pause(False))) if state.paused else state


def _stopped_at_the_recap(plan: Plan, view: View) -> bool:
    """The host was cut off while phones were showing it."""
    is_open = view.phase is Phase.FINISHED and not (view.closed or plan.table)
    return is_open and bool(returning(plan.invitation, view))


def _lay_table(state: State, table: Table) -> Reply:
    deals = (moves.Deal(a.round, a.writer, a.theme, a.items, a.ranks) for a in table.answers)
    opening: list[moves.Move] = [moves.Seat(table.players), moves.Begin(), *deals]
    laid = replace(state, game=Game.new(state.game.seed, state.view.edition, opening))
    laid = laid.with_evening(met=state.evening.met | set(table.players))
    return say(laid, *narration.developments(state.view, laid.view))


def _recap(view: View) -> Line:
    if view.decided:
        return line("recap.score", round=view.round, scores=narration.scores(view))
    return line("recap.players", players=view.players) if view.players else line("resumed")


def _where_it_stopped(state: State) -> Iterator[Line]:
    hand = state.hand_in_dictation
    if hand and state.ask is Ask.CHECK_HAND:
        yield from narration.numbered(hand.cards)
    elif hand and hand.cards:
        yield line("recap.dictation", holder=hand.holder, item=hand.cards[-1].item)
    elif state.ask is Ask.WRITING:
        yield from writing_instructions(state)
    elif state.view.phase is Phase.READING:
        yield from narration.read_out(state.view, only=state.lone_player)
    elif state.view.phase is Phase.FINISHED:
        yield finale.champions(state.view)
