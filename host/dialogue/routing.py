"""Which handler each meaning goes to, once `reactions` has decided to act on it."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from host.dialogue import (
    answers,
    corrections,
    dictation,
    evening,
    invitation,
    meanings,
    overruling,
    phones,
    playing,
    requests,
    roster,
    seating,
    themes,
)
from host.dialogue.delivery import Pace
from host.dialogue.expectation import Ask
from host.dialogue.lines import line
from host.dialogue.meanings import Command, Meaning
from host.dialogue.state import Reply, State, remark, say

_Handler = Callable[[State], Reply]


def _go_on(handler: _Handler) -> dict[Command, _Handler]:
    return dict.fromkeys((Command.NEXT, Command.DONE), handler)


def _carry_on(state: State) -> Reply:
    return evening.resume(state) if evening.may_resume(state) else playing.proceed(state)


def _more_names(state: State) -> Reply:
    return remark(state, line("seating.add_or_fix", player=state.view.players[-1]))


# Short replies mean what the pending question makes them mean.
_ANSWERS: Mapping[Ask, Mapping[Command, _Handler]] = {
    Ask.NAMES: {
        **_go_on(roster.that_is_everyone),
        Command.NO: lambda state: roster.that_is_everyone(state) if state.live else remark(state),
        Command.START_OVER: seating.clear,
    },
    Ask.CHECK_NAMES: {
        **_go_on(seating.begin),
        Command.YES: seating.begin,
        Command.NO: _more_names,
        Command.START_OVER: seating.clear,
    },
    Ask.YES_OR_NO: {
        **_go_on(seating.skip_lesson),
        Command.YES: seating.teach,
        Command.NO: seating.skip_lesson,
    },
    Ask.THEME: {
        Command.YES: themes.accept,
        Command.NO: themes.suggest_another,
        Command.NEXT: themes.suggest_another,
        Command.SUGGEST_THEME: themes.suggest_another,
        Command.GIVE_IDEAS: themes.suggest_another,
    },
    Ask.WRITING: _go_on(dictation.start),
    Ask.ITEMS: {Command.START_OVER: dictation.clear},
    Ask.CHECK_HAND: {
        **_go_on(dictation.approve),
        Command.YES: dictation.approve,
        Command.NO: dictation.reject,
        Command.START_OVER: dictation.clear,
    },
    Ask.NEXT: {**_go_on(playing.proceed), Command.RESUME: _carry_on},
    Ask.REMATCH: {Command.YES: evening.same_players, Command.NO: evening.leave},
    Ask.PAUSED: _go_on(evening.resume),
}

_RULES = (Command.RULE_JOKER, Command.RULE_TIE, Command.RULE_HOW_TO_WIN, Command.WHAT_WE_NEED)

_AT_ANY_MOMENT: Mapping[Command, _Handler] = {
    Command.REPEAT: requests.repeat,
    Command.HELP: requests.give_help,
    Command.SCORE: requests.tell_score,
    Command.WHOSE_TURN: requests.tell_turn,
    Command.WHAT_WAS_PLAYED: requests.tell_played,
    Command.RULES: seating.teach,
    Command.PAUSE: requests.pause,
    Command.RESUME: evening.resume,
    Command.LOUDER: partial(requests.adjust, volume=1),
    Command.SOFTER: partial(requests.adjust, volume=-1),
    Command.FASTER: partial(requests.adjust, speed=1),
    Command.SLOWER: partial(requests.adjust, speed=-1),
    Command.NEW_GAME: evening.new_game,
    Command.QUIT: evening.leave,
    Command.UNDO: corrections.undo,
    Command.SAME_PLAYERS: evening.same_players,
    Command.LIST_PACKS: themes.list_packs,
    Command.GIVE_IDEAS: themes.give_ideas,
    Command.USE_PHONES: invitation.invite,
    Command.WAIT: requests.wait,
    Command.TALK_LESS: partial(requests.set_pace, pace=Pace.BRISK),
    Command.EXPLAIN_MORE: partial(requests.set_pace, pace=Pace.FULL),
    Command.FAMILY: themes.keep_it_clean,
    **{rule: partial(answers.tell_rule, command=rule) for rule in _RULES},
    Command.WHY_WON: answers.tell_why,
    Command.HOW_LONG_LEFT: answers.tell_how_long,
    Command.LEFTOVERS: answers.tell_leftovers,
    Command.ADD_STAND_IN: roster.add_stand_in,
    Command.INSIST: overruling.rank_used_twice,
    Command.SAME_SLIPS: overruling.same_slips,
    Command.MISSING_SLIP: overruling.missing_slip,
    Command.THROW_OUT_TRICK: overruling.throw_out,
    Command.FINISH_NOW: overruling.finish,
    Command.YES: remark,
    Command.NO: remark,
}

_BY_TYPE: Mapping[type, Callable[[State, Any], Reply]] = {
    meanings.AddPlayers: roster.add,
    meanings.RenamePlayer: seating.rename,
    meanings.RemovePlayer: roster.remove,
    meanings.ChooseLeader: seating.choose_leader,
    meanings.ChoosePack: themes.choose_pack,
    meanings.OfferTheme: themes.offer,
    meanings.Dictate: dictation.take_down,
    meanings.ChangeCard: dictation.change,
    meanings.Spell: dictation.spell,
    meanings.PlayCard: playing.play,
    meanings.SayRanks: playing.take_ranks,
    meanings.ReadHand: requests.read_hand,
    meanings.Instead: corrections.instead,
    meanings.SameRank: playing.same_rank,
    meanings.AskAbout: answers.tell_about,
    meanings.Pronounce: dictation.pronounce,
    meanings.Arrival: roster.join,
    meanings.Departure: roster.leave,
    meanings.TeamUp: roster.team_up,
    meanings.AdjustScore: overruling.adjust_score,
    meanings.Insist: overruling.insist,
    meanings.TakePhone: phones.take,
    meanings.FreePhone: phones.free,
    meanings.SendAnswers: phones.take_answers,
    meanings.ReopenAnswers: phones.reopen_answers,
}


def handle(state: State, meaning: Meaning) -> Reply:
    """Raises IllegalMoveError if the meaning comes to a move that the rules refuse."""
    if not isinstance(meaning, Command):
        return _BY_TYPE[type(meaning)](state, meaning)
    replies = dict(_ANSWERS.get(state.ask, {}))
    if state.aside and state.ask.open_ended:
        replies = dict.fromkeys((Command.NO, Command.NEXT, Command.DONE), corrections.undo)
        replies[Command.YES] = say
    handler = replies.get(meaning) or _AT_ANY_MOMENT.get(meaning)
    return handler(state) if handler else say(state)
