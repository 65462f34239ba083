"""Which intents are listened for at each question, and what reads each one."""

from collections.abc import Callable, Mapping
from functools import partial

from host.dialogue.expectation import Ask, Expectation
from host.dialogue.meanings import AdjustScore, ChooseLeader, Departure, FreePhone, RemovePlayer
from host.language.candidates import Candidate
from host.language.choosing import Context
from host.language.readers import dictation, play, players, themes
from host.language.readers.commands import COMMANDS, command
from host.language.templates import Match

Reader = Callable[[Context, Match], Candidate | None]

READERS: Mapping[str, Reader] = {
    **dict.fromkeys(COMMANDS, command),
    "name_card": play.play_card,
    "play_card": play.play_card,
    "other_card": play.other_card,
    "meant_card": play.other_card,
    "earlier_card": play.earlier_card,
    "brief_other_card": play.other_card,
    "other_rank": play.other_rank,
    "brief_other_rank": play.other_rank,
    "read_hand": play.read_hand,
    "bare_names": players.add,
    "list_names": players.add,
    "own_name": players.introduce,
    "add_player": players.add,
    "rename_player": players.rename,
    "not_that_name": players.rename,
    "other_name": players.correct,
    "remove_player": players.about(RemovePlayer),
    "spell_name": players.about(players.spell),
    "spelt_name": players.respell,
    "choose_leader": players.about(ChooseLeader),
    "name_leader": players.about(ChooseLeader),
    "free_phone": players.about(FreePhone),
    "join": players.join,
    "leave": players.about(Departure),
    "step_out": players.about(partial(Departure, for_good=False)),
    "give_point": players.about(partial(AdjustScore, points=1)),
    "take_point": players.about(partial(AdjustScore, points=-1)),
    "choose_pack": themes.choose_pack,
    "bare_theme": themes.offer,
    "named_theme": themes.offer,
    "own_theme": themes.offer,
    "other_theme": themes.offer,
    "bare_items": dictation.list_items,
    "list_items": dictation.list_items,
    "one_item": dictation.one_item,
    "numbered_item": dictation.numbered_item,
    "change_card": dictation.change_card,
    "change_dictated": dictation.change_card,
    "not_that_item": dictation.not_that_item,
    "pronounce": dictation.pronounce,
    "pick_card": dictation.pick_card,
    "other_item": dictation.other_item,
    "spell": dictation.spell,
    "spelt": dictation.letters,
    "letters": dictation.letters,
}

# Their text is kept as said, so they must see the utterance with its fillers.
VERBATIM = frozenset({"bare_theme", "bare_items", "letters"})

_ANY_MOMENT = """repeat help score whose_turn what_was_played rules pause louder softer slower
    faster new_game quit undo read_hand list_packs choose_pack use_phones free_phone wait
    talk_less explain_more family rule_joker rule_tie rule_how_to_win what_we_need why_won
    how_long_left add_stand_in same_slips missing_slip finish_now join leave step_out give_point
    take_point pronounce"""
_SEATS = "add_player rename_player remove_player spell_name choose_leader"
_NAMING = f"""resume bare_names list_names own_name other_name not_that_name spell spelt_name
    start_over {_SEATS}"""
_REPAIR = (
    "numbered_item change_card change_dictated not_that_item other_item spell spelt start_over"
)
_IN_PLAY = """next other_card other_rank correct_rank change_card rename_player choose_leader
    resume earlier_card insist leftovers throw_out_trick"""

_BY_ASK = {
    Ask.NAMES: f"done that_is_all next yes no same_players resume {_NAMING}",
    Ask.CHECK_NAMES: f"yes no done that_is_all next same_players {_NAMING}",
    Ask.YES_OR_NO: f"yes no next done name_leader not_that_name {_SEATS}",
    Ask.THEME: f"""yes like_theme no suggest_theme next done give_ideas bare_theme named_theme
        own_theme other_theme change_card resume {_SEATS}""",
    Ask.WRITING: """done next that_is_all give_ideas other_theme bare_items choose_leader
        change_card resume""",
    Ask.ITEMS: f"bare_items list_items one_item done {_REPAIR}",
    Ask.CHECK_HAND: f"yes no next done that_is_all pick_card bare_items {_REPAIR}",
    Ask.SPELLING: "letters spelt",
    Ask.NEXT: f"{_IN_PLAY} done resume play_card name_card",
    Ask.CARD: f"name_card play_card meant_card brief_other_card {_IN_PLAY}",
    Ask.RANK: f"say_rank brief_rank brief_other_rank meant_card brief_other_card {_IN_PLAY}",
    Ask.REMATCH: """yes no same_players correct_rank other_rank add_player remove_player
        earlier_card leftovers throw_out_trick""",
}
_WHILE_PAUSED = "resume next done quit help"


def listened_for(expectation: Expectation) -> tuple[str, ...]:
    """The answers to the question first, then what may be said at any moment."""
    answers = _BY_ASK.get(expectation.ask)
    names = f"{answers} {_ANY_MOMENT}" if answers else _WHILE_PAUSED
    is_asked = expectation.choices or expectation.offer or expectation.held
    return tuple(dict.fromkeys(f"{'yes no' if is_asked else ''} {names}".split()))


def is_any_moment(intent: str) -> bool:
    return intent in _ANY_MOMENT.split()
