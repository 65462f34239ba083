"""The one table of requests, spoken or tapped: when each is heard, what it holds and what it does.

A request's name is also its label in the examples and its intent in the templates. A short reply
means what the pending question makes it mean, so it has a row for each.
"""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cache, partial
from typing import Any

from host.dialogue import meanings as m
from host.dialogue import namesakes
from host.dialogue.costs import ANSWER, FREE_TEXT, INTERRUPTION, MOVE, RANK, REPLY, UPHEAVAL, Cost
from host.dialogue.delivery import Pace
from host.dialogue.expectation import Ask, Expectation
from host.dialogue.handlers import (
    answers,
    casting,
    chatting,
    corrections,
    dictation,
    evening,
    facts,
    lesson,
    lists,
    manner,
    memory,
    mending,
    overruling,
    packs,
    phones,
    playing,
    practice,
    reseating,
    roster,
    scorekeeping,
    seating,
    themes,
)
from host.dialogue.meanings import BIG_STEPS, Command, Meaning, Query
from host.dialogue.state import Practice, Replacing, Reply, State, remark, say


class Slot(StrEnum):
    CARD = auto()
    MISTAKEN = auto()  # a card that is named, but not meant
    DESCRIPTION = auto()  # of a card
    RANK = auto()
    WAS = auto()  # a rank that is named, but not meant
    PLAYER = auto()
    POINTS = auto()
    PACK = auto()
    NAME = auto()
    THEME = auto()
    ITEM = auto()


@dataclass(frozen=True)
class Request:
    name: str
    phases: Collection[Ask]  # in which it is listened for
    cost: Cost
    handler: Callable[..., Reply]  # it is given the state, and the meaning if that is of a `kind`
    kind: type | None = None  # of its meaning, where that is more than its name
    slots: tuple[Slot, ...] = ()
    asks_first: Callable[[State, Any], bool] = lambda state, meaning: False  # however sure it is
    needs_a_stand_in: bool = False  # among people, the same words are table talk

    @property
    def meaning(self) -> Command | Query:
        return _COMMANDS.get(self.name) or Query(self.name)


_COMMANDS = {command.value: command for command in Command}

ALWAYS = frozenset(Ask)
AWAKE = ALWAYS - {Ask.PAUSED}
NAMING = frozenset({Ask.NAMES, Ask.CHECK_NAMES})
SEATS_OPEN = NAMING | {Ask.YES_OR_NO, Ask.THEME}
MENDING_SEATS = SEATS_OPEN | {Ask.WRITING}
DICTATION = frozenset({Ask.ITEMS, Ask.CHECK_HAND})
IN_PLAY = frozenset({Ask.NEXT, Ask.CARD, Ask.RANK})
PLAYED = IN_PLAY | {Ask.REMATCH}
UNSPOKEN: frozenset[Ask] = frozenset()  # it comes from a phone, or from the host's own question

_CARD, _PLAYER, _RANKS = (Slot.CARD,), (Slot.PLAYER,), (Slot.RANK, Slot.CARD, Slot.PLAYER)
_POINTS = (Slot.PLAYER, Slot.POINTS)


def _fact(name: str) -> Request:
    """Its answer is the line of that name in the prompts."""
    return Request(name, AWAKE, ANSWER, partial(facts.tell, name=name))


def _go_on(phases: Collection[Ask], cost: Cost, handler: Callable[..., Reply]) -> list[Request]:
    return [Request(name, phases, cost, handler) for name in ("next", "done")]


# fmt: off
TABLE = (
    # Short replies. Where no row is for the pending question, the last applies.
    Request("yes", [Ask.CHECK_NAMES], REPLY, seating.begin),
    Request("yes", [Ask.YES_OR_NO], REPLY, lesson.accept),
    Request("yes", [Ask.THEME], REPLY, themes.accept),
    Request("yes", [Ask.CHECK_HAND], REPLY, dictation.approve),
    Request("yes", [Ask.REMATCH], MOVE, evening.same_players),
    Request("yes", [Ask.NAMES], ANSWER, remark),
    Request("no", [Ask.CHECK_NAMES], REPLY, seating.more_names),
    Request("no", [Ask.YES_OR_NO], REPLY, lesson.decline),
    Request("no", [Ask.THEME], REPLY, themes.suggest_another),
    Request("no", [Ask.CHECK_HAND], REPLY, dictation.reject),
    Request("no", [Ask.REMATCH], MOVE, evening.say_goodbye),
    Request("no", [Ask.NAMES], INTERRUPTION, casting.nobody_else),
    Request("no", UNSPOKEN, ANSWER, remark),
    *_go_on([Ask.NAMES], MOVE, casting.that_is_everyone),
    *_go_on([Ask.CHECK_NAMES], REPLY, seating.begin),
    *_go_on([Ask.YES_OR_NO], REPLY, lesson.decline),
    *_go_on([Ask.WRITING], MOVE, dictation.start),
    *_go_on([Ask.CHECK_HAND], REPLY, dictation.approve),
    *_go_on([Ask.NEXT], MOVE, playing.proceed),
    *_go_on([Ask.PAUSED], MOVE, evening.resume),
    Request("next", [Ask.THEME], REPLY, themes.suggest_another),
    Request("next", [Ask.CARD, Ask.RANK], ANSWER, say),
    Request("done", [Ask.ITEMS], REPLY, dictation.end_short),
    Request("done", [Ask.THEME], ANSWER, say),

    # Setting up.
    Request("names", SEATS_OPEN | {Ask.REMATCH}, FREE_TEXT, roster.add, m.AddPlayers,
            (Slot.NAME,), namesakes.are_in_doubt),
    Request("rename", SEATS_OPEN | IN_PLAY, MOVE, seating.rename, m.RenamePlayer,
            (Slot.PLAYER, Slot.NAME)),
    Request("remove", SEATS_OPEN | {Ask.REMATCH}, UPHEAVAL, roster.remove, m.RemovePlayer, _PLAYER,
            roster.ends_the_recap),
    Request("merge_names", MENDING_SEATS, UPHEAVAL, roster.remove_all, m.RemovePlayers,
            (Slot.PLAYER, Slot.MISTAKEN)),
    Request("reorder", MENDING_SEATS, UPHEAVAL, reseating.reorder, m.Reorder, _PLAYER),
    Request("swap_seats", MENDING_SEATS, UPHEAVAL, reseating.swap, m.SwapSeats, _PLAYER),
    Request("say_name", AWAKE, MOVE, seating.say_name, m.SayName, (Slot.PLAYER, Slot.ITEM)),
    Request("choose_leader", AWAKE - {Ask.REMATCH}, UPHEAVAL, seating.choose_leader,
            m.ChooseLeader, _PLAYER),
    Request("same_players", NAMING | {Ask.REMATCH}, MOVE, evening.same_players),
    Request("start_over", NAMING, UPHEAVAL, seating.clear),
    Request("start_over", DICTATION, UPHEAVAL, dictation.clear,
            asks_first=dictation.is_of_the_hand_before),
    Request("theme", [Ask.THEME], FREE_TEXT, themes.offer, m.OfferTheme, (Slot.THEME,)),
    Request("suggest_theme", [Ask.ITEMS], REPLY, themes.another_of_ones_own, needs_a_stand_in=True),
    Request("suggest_theme", [Ask.THEME], REPLY, themes.suggest_another),
    Request("theme_hint", [Ask.THEME], REPLY, themes.take_hint, m.ThemeHint, (Slot.THEME,)),
    Request("change_theme", DICTATION | {Ask.THEME, Ask.WRITING}, MOVE, themes.change,
            m.ChangeTheme, (Slot.PLAYER, Slot.THEME)),
    Request("choose_pack", AWAKE, MOVE, packs.choose_pack, m.ChoosePack, (Slot.PACK,),
            packs.is_for_adults),
    Request("family", AWAKE, UPHEAVAL, packs.keep_it_clean),
    Request("items", DICTATION | {Ask.WRITING, Ask.SPELLING}, FREE_TEXT, dictation.take_down,
            m.Dictate, (Slot.ITEM,)),
    Request("change_card", DICTATION | IN_PLAY | {Ask.THEME, Ask.WRITING}, MOVE, dictation.change,
            m.ChangeCard, (Slot.CARD, Slot.ITEM)),
    Request("add_card", DICTATION | IN_PLAY, MOVE, mending.add, m.AddCards, (Slot.ITEM,)),
    Request("drop_card", DICTATION | IN_PLAY, UPHEAVAL, mending.drop, m.DropCard, _CARD),
    Request("join_cards", DICTATION | IN_PLAY, UPHEAVAL, mending.join, m.JoinCards,
            (Slot.CARD, Slot.MISTAKEN)),
    Request("split_card", DICTATION | IN_PLAY, UPHEAVAL, mending.split, m.SplitCard, _CARD),
    Request("keep_score", AWAKE, UPHEAVAL, scorekeeping.begin,
            asks_first=scorekeeping.may_mean_the_lesson),
    Request("spell", SEATS_OPEN | DICTATION, INTERRUPTION, dictation.spell, m.Spell,
            (Slot.CARD, Slot.PLAYER)),
    Request("pronounce", AWAKE, UPHEAVAL, dictation.pronounce, m.Pronounce, (Slot.CARD, Slot.ITEM)),

    # Playing, and putting things right.
    Request("play", [Ask.CARD, Ask.NEXT], MOVE, playing.play, m.PlayCard,
            (Slot.CARD, Slot.DESCRIPTION)),
    Request("play_unheard", UNSPOKEN, INTERRUPTION, mending.play_unheard, m.PlayUnheard,
            asks_first=lambda state, meaning: True),
    Request("rank", [Ask.RANK], RANK, playing.take_ranks, m.SayRanks, _RANKS),
    Request("ranks", [Ask.RANK], RANK, playing.take_ranks, m.SayRanks, _RANKS),
    Request("same_rank", [Ask.RANK], MOVE, playing.same_rank, m.SameRank, _PLAYER),
    Request("correct_rank", PLAYED, UPHEAVAL, playing.take_ranks, m.SayRanks, (*_RANKS, Slot.WAS)),
    Request("other_theme", [Ask.THEME, Ask.WRITING], UPHEAVAL, corrections.instead, m.Instead,
            (Slot.THEME,)),
    Request("swap_card", PLAYED, UPHEAVAL, corrections.instead, m.Instead,
            (Slot.CARD, Slot.MISTAKEN), corrections.is_amendment),
    Request("retake_ranks", PLAYED, UPHEAVAL, overruling.retake_ranks),
    Request("reverse_hand", PLAYED, INTERRUPTION, overruling.reverse_hand, m.ReverseHand, _PLAYER,
            overruling.names_the_writer),
    Request("undo", AWAKE, UPHEAVAL, corrections.undo),
    Request("give_point", AWAKE, UPHEAVAL, overruling.adjust_score, m.AdjustScore, _POINTS),
    Request("take_point", AWAKE, UPHEAVAL, overruling.adjust_score, m.AdjustScore, _POINTS),
    Request("insist", IN_PLAY, INTERRUPTION, overruling.rank_used_twice),
    Request("same_slips", AWAKE - SEATS_OPEN, INTERRUPTION, overruling.same_slips),
    Request("missing_slip", AWAKE - SEATS_OPEN, UPHEAVAL, overruling.missing_slip),
    Request("throw_out_trick", PLAYED, INTERRUPTION, overruling.throw_out,
            asks_first=overruling.has_a_trick),

    # The evening, and who is in it.
    Request("join", AWAKE, UPHEAVAL, roster.join, m.Arrival, (Slot.NAME, Slot.PLAYER),
            namesakes.are_in_doubt),
    Request("take_over", AWAKE, UPHEAVAL, roster.take_over, m.TakeOver, (Slot.NAME, Slot.PLAYER)),
    Request("leave", AWAKE, UPHEAVAL, roster.leave, m.Departure, _PLAYER, roster.is_for_good),
    Request("step_out", AWAKE, UPHEAVAL, roster.leave, m.Departure, _PLAYER, roster.is_for_good),
    Request("add_stand_in", AWAKE, UPHEAVAL, casting.add_stand_in),
    Request("play_against", SEATS_OPEN | PLAYED, MOVE, casting.play_against, m.PlayAgainst,
            (Slot.NAME,)),
    Request("forget", AWAKE, INTERRUPTION, memory.forget, m.Forget, (Slot.NAME, Slot.PLAYER),
            memory.knows_whom),
    Request("pause", AWAKE, UPHEAVAL, manner.pause),
    Request("resume", [Ask.NEXT], MOVE, evening.carry_on, asks_first=evening.drops_this_game),
    Request("resume", NAMING | IN_PLAY | {Ask.THEME, Ask.WRITING, Ask.PAUSED}, INTERRUPTION,
            evening.resume, asks_first=evening.drops_this_game),
    Request("finish_now", AWAKE, INTERRUPTION, overruling.finish, asks_first=evening.is_unfinished),
    Request("new_game", AWAKE, INTERRUPTION, evening.new_game, asks_first=evening.is_unfinished),
    Request("quit", ALWAYS, INTERRUPTION, evening.say_goodbye, asks_first=evening.is_unfinished),
    Request("use_phones", AWAKE, UPHEAVAL, phones.invite),
    Request("free_phone", AWAKE, UPHEAVAL, phones.free, m.FreePhone, _PLAYER),
    Request("take_phone", UNSPOKEN, MOVE, phones.take, m.TakePhone),
    Request("send_answers", UNSPOKEN, MOVE, phones.take_answers, m.SendAnswers),
    Request("reopen_answers", UNSPOKEN, MOVE, phones.reopen_answers, m.ReopenAnswers),
    Request("deal_in", UNSPOKEN, MOVE, reseating.deal_in, m.DealIn),
    Request("team_up", UNSPOKEN, MOVE, roster.team_up, m.TeamUp),
    Request("as_written", UNSPOKEN, MOVE, overruling.insist, m.Insist),

    # How the host speaks.
    Request("repeat", AWAKE, ANSWER, manner.repeat),
    Request("wait", AWAKE, ANSWER, manner.wait),
    Request("hello", ALWAYS, ANSWER, manner.answer_a_call),
    Request("louder", AWAKE, ANSWER, partial(manner.adjust, volume=1)),
    Request("softer", AWAKE, ANSWER, partial(manner.adjust, volume=-1)),
    Request("faster", AWAKE, ANSWER, partial(manner.adjust, speed=1)),
    Request("slower", AWAKE, ANSWER, partial(manner.adjust, speed=-1)),
    Request("talk_less", AWAKE, ANSWER, partial(manner.set_pace, pace=Pace.BRISK)),
    Request("explain_more", AWAKE, ANSWER, partial(manner.set_pace, pace=Pace.FULL)),

    # Questions.
    Request("rules", AWAKE, INTERRUPTION, lesson.teach),
    Request("simpler", AWAKE, ANSWER,
            partial(lesson.put_otherwise, way="simpler", other_way="example")),
    Request("example", AWAKE, ANSWER,
            partial(lesson.put_otherwise, way="example", other_way="simpler")),
    Request("practice", AWAKE, INTERRUPTION, practice.begin),
    Request("help", ALWAYS, ANSWER, answers.give_help),
    Request("score", AWAKE, ANSWER, answers.tell_score),
    Request("whose_turn", AWAKE, ANSWER, answers.tell_turn),
    Request("who_is_playing", AWAKE, ANSWER, answers.tell_players),
    Request("why_won", AWAKE, ANSWER, answers.tell_why),
    Request("how_long_left", AWAKE, ANSWER, answers.tell_how_long),
    Request("leftovers", PLAYED, ANSWER, lists.tell_leftovers),
    Request("whole_list", PLAYED | {Ask.WRITING}, ANSWER, lists.read_list, m.ReadList, _PLAYER),
    Request("number_ones", PLAYED | {Ask.WRITING}, ANSWER, lists.tell_number_ones),
    Request("about_stand_in", AWAKE, ANSWER, chatting.describe, m.AboutStandIn, _PLAYER,
            needs_a_stand_in=True),
    Request("hint", [Ask.CARD, Ask.NEXT], ANSWER, chatting.give_hint, needs_a_stand_in=True),
    Request("ask_stand_in", PLAYED, ANSWER, chatting.ask, m.AskStandIn, _CARD + _PLAYER,
            needs_a_stand_in=True),
    Request("read_hand", AWAKE, ANSWER, answers.read_hand, m.ReadHand, _PLAYER),
    Request("what_was_played", AWAKE, ANSWER, answers.tell_about, m.AskAbout, _CARD + _PLAYER),
    Request("ask_writer", AWAKE, ANSWER, answers.tell_about, m.AskAbout, _CARD + _PLAYER),
    Request("ask_rank", PLAYED, ANSWER, answers.tell_about, m.AskAbout, _CARD + _PLAYER),
    Request("ask_theme", AWAKE, ANSWER, answers.tell_about, m.AskAbout, _CARD + _PLAYER),
    Request("list_packs", AWAKE, ANSWER, packs.list_packs),
    Request("give_ideas", [Ask.THEME], INTERRUPTION, themes.suggest_another),
    Request("give_ideas", [Ask.WRITING, Ask.ITEMS], ANSWER, themes.give_ideas),
    Request("rule_passing", AWAKE, ANSWER, facts.tell_passing),
    _fact("what_we_need"),
    _fact("rule_joker"),
    _fact("rule_tie"),
    _fact("rule_how_to_win"),
    _fact("rule_trick"),
    _fact("rule_theme"),
    _fact("rule_best_rank"),
    _fact("rule_whose_cards"),
    _fact("rule_peeking"),
    _fact("rule_hints"),
    _fact("rule_writing"),
    _fact("rule_dislike"),
    _fact("rule_lead"),
    _fact("rule_trick_count"),
    _fact("rule_played_cards"),
    _fact("rule_clockwise"),
    _fact("rule_player_count"),
    _fact("rule_any_card"),
    _fact("rule_reveal"),
    _fact("rule_honesty"),
    _fact("rule_same_answer"),
    _fact("rule_shuffle"),
    _fact("rule_round_two"),
    _fact("rule_fewer"),
    _fact("rule_strategy"),
    _fact("rule_reading_out"),
    _fact("rule_wording"),
    _fact("rule_host"),
    _fact("rule_mishap"),
    _fact("rule_no_extras"),
)
# fmt: on

BY_NAME = {row.name: row for row in TABLE}


def listened_for(expectation: Expectation) -> dict[str, Request]:
    fitting = (row for row in TABLE if expectation.stand_ins or not row.needs_a_stand_in)
    rows = {row.name: row for row in reversed([*fitting]) if expectation.ask in row.phases}
    is_asked = expectation.choices or expectation.offer or expectation.held
    replies = [row_for(reply, expectation.ask) for reply in (Command.YES, Command.NO) if is_asked]
    return {row.name: row for row in (*replies, *reversed(rows.values()))}


def row_for(meaning: Meaning, ask: Ask) -> Request:
    kind: type = type(meaning)
    return _row(str(meaning) if isinstance(meaning, Command | Query) else kind, ask)


@cache
def _row(name_or_kind: str | type, ask: Ask) -> Request:
    rows = [row for row in TABLE if name_or_kind in (row.name, row.kind)]
    return next((row for row in rows if ask in row.phases), rows[-1])


def is_grave(meaning: Meaning) -> bool:
    """Whether it ends a game, a trick, somebody's evening or the memory of them."""
    return meaning in BIG_STEPS or isinstance(meaning, m.Departure | m.Forget)


def handle(state: State, meaning: Meaning) -> Reply:
    """Raises IllegalMoveError if the meaning comes to a move that the rules refuse."""
    row = row_for(meaning, state.ask)
    if reply := _to_the_aside(state, meaning, row):
        return reply
    return row.handler(state, meaning) if row.kind else row.handler(state)


def _to_the_aside(state: State, meaning: Meaning, row: Request) -> Reply | None:
    aside = None if state.paused else state.exchange.aside
    if isinstance(aside, Replacing):
        return mending.answer(state, aside, meaning)
    if isinstance(aside, Practice):
        if meaning in (Command.NEXT, Command.UNDO):
            return practice.stop(state)
        is_about_cards = Slot.CARD in row.slots or isinstance(meaning, m.Instead | m.ReadHand)
        return practice.answer(state, aside, meaning) if is_about_cards else None
    if aside and state.ask.open_ended:  # one name or item is wanted, and no reply
        if meaning in (Command.NO, Command.NEXT, Command.DONE):
            return corrections.undo(state)
        if meaning is Command.YES:
            return say(state)
    return None
