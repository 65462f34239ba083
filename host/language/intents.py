"""Which intents are listened for at each question, and what reads each one."""

from collections.abc import Callable, Mapping

from host.dialogue.expectation import Ask, Expectation
from host.dialogue.meanings import ChooseLeader, Command, FreePhone, RemovePlayer
from host.language import dictation_readers, play_readers, setup_readers
from host.language.candidates import Candidate
from host.language.choosing import Context
from host.language.templates import Match

Reader = Callable[[Context, Match], Candidate | None]

COMMANDS: Mapping[str, Command] = {c.value: c for c in Command} | {"that_is_all": Command.DONE}

READERS: Mapping[str, Reader] = {
    "name_card": play_readers.play_card,
    "play_card": play_readers.play_card,
    "other_card": play_readers.other_card,
    "meant_card": play_readers.other_card,
    "brief_other_card": play_readers.other_card,
    "other_rank": play_readers.other_rank,
    "read_hand": play_readers.read_hand,
    "bare_names": setup_readers.add_players,
    "list_names": setup_readers.add_players,
    "own_name": setup_readers.own_name,
    "add_player": setup_readers.add_players,
    "rename_player": setup_readers.rename_player,
    "not_that_name": setup_readers.rename_player,
    "other_name": setup_readers.other_name,
    "remove_player": setup_readers.about_player(RemovePlayer),
    "spell_name": setup_readers.about_player(setup_readers.spell_name),
    "spelt_name": setup_readers.spelt_name,
    "choose_leader": setup_readers.about_player(ChooseLeader),
    "name_leader": setup_readers.about_player(ChooseLeader),
    "free_phone": setup_readers.about_player(FreePhone),
    "choose_pack": setup_readers.choose_pack,
    "bare_theme": setup_readers.offer_theme,
    "named_theme": setup_readers.offer_theme,
    "own_theme": setup_readers.offer_theme,
    "other_theme": setup_readers.offer_theme,
    "bare_items": dictation_readers.list_items,
    "list_items": dictation_readers.list_items,
    "one_item": dictation_readers.one_item,
    "numbered_item": dictation_readers.numbered_item,
    "change_card": dictation_readers.change_card,
    "change_dictated": dictation_readers.change_card,
    "pick_card": dictation_readers.pick_card,
    "other_item": dictation_readers.other_item,
    "spell": dictation_readers.spell,
    "spelt": dictation_readers.letters,
    "letters": dictation_readers.letters,
}

# Their text is kept as said, so they must see the utterance with its fillers.
VERBATIM = frozenset({"bare_theme", "bare_items", "letters"})

_ANY_MOMENT = """repeat help score whose_turn what_was_played rules pause louder softer slower
    faster new_game quit undo read_hand list_packs choose_pack use_phones free_phone"""
_SEATS = "add_player rename_player remove_player spell_name choose_leader"
_NAMING = f"""bare_names list_names own_name other_name not_that_name spell spelt_name
    start_over {_SEATS}"""
_REPAIR = "numbered_item change_card change_dictated other_item spell spelt start_over"
_IN_PLAY = "next other_card other_rank correct_rank change_card rename_player choose_leader"

_BY_ASK = {
    Ask.NAMES: f"done that_is_all next yes no same_players resume {_NAMING}",
    Ask.CHECK_NAMES: f"yes no done that_is_all next same_players {_NAMING}",
    Ask.YES_OR_NO: f"yes no next done name_leader not_that_name {_SEATS}",
    Ask.THEME: f"""yes no suggest_theme next done give_ideas bare_theme named_theme own_theme
        other_theme {_SEATS}""",
    Ask.WRITING: "done next that_is_all give_ideas other_theme bare_items choose_leader",
    Ask.ITEMS: f"bare_items list_items one_item done {_REPAIR}",
    Ask.CHECK_HAND: f"yes no next done that_is_all pick_card bare_items {_REPAIR}",
    Ask.SPELLING: "letters spelt",
    Ask.NEXT: f"{_IN_PLAY} done resume play_card",
    Ask.CARD: f"name_card play_card meant_card brief_other_card {_IN_PLAY}",
    Ask.RANK: f"say_rank brief_rank meant_card brief_other_card {_IN_PLAY}",
    Ask.REMATCH: "yes no same_players correct_rank other_rank",
}
_WHILE_PAUSED = "resume next done quit help"


def listened_for(expectation: Expectation) -> tuple[str, ...]:
    """The answers to the question first, then what may be said at any moment."""
    answers = _BY_ASK.get(expectation.ask)
    names = f"{answers} {_ANY_MOMENT}" if answers else _WHILE_PAUSED
    return tuple(dict.fromkeys(f"{'yes no' if expectation.choices else ''} {names}".split()))


def is_any_moment(intent: str) -> bool:
    return intent in _ANY_MOMENT.split()
