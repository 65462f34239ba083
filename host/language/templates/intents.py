"""Which request each of the templates' intents makes. One named as its request needs no row."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from enum import Enum, auto

from host.dialogue import requests
from host.dialogue.expectation import Ask, Expectation
from host.dialogue.requests import ALWAYS, DICTATION, IN_PLAY, NAMING


class Wording(Enum):
    """How much it says that a line fits the intent."""

    LOOSE = auto()  # much talk fits it too, so it needs the reader to agree, if there is one
    USUAL = auto()
    EXPLICIT = auto()  # the words that the host recommends for getting past a misreading


@dataclass(frozen=True)
class Intent:
    name: str
    request: str
    wording: Wording = Wording.USUAL
    phases: Collection[Ask] = ALWAYS  # of those in which the request is listened for


_LOOSE, _EXPLICIT = Wording.LOOSE, Wording.EXPLICIT
_MID_TRICK = (Ask.CARD, Ask.RANK)

_OTHERS = (
    Intent("that_is_all", "done", phases=NAMING | {Ask.WRITING, Ask.CHECK_HAND}),
    Intent("like_theme", "yes", phases=[Ask.THEME]),
    Intent("bare_names", "names", _LOOSE, NAMING),
    Intent("list_names", "names", _LOOSE, NAMING),
    Intent("own_name", "names", _LOOSE, NAMING),
    Intent("add_player", "names", _LOOSE),
    Intent("rename_player", "rename"),
    Intent("not_that_name", "rename", phases=NAMING | {Ask.YES_OR_NO}),
    Intent("other_name", "rename", _LOOSE, NAMING),
    Intent("spelt_name", "rename", _EXPLICIT, NAMING),
    Intent("remove_player", "remove"),
    Intent("spell_name", "spell"),
    Intent("name_leader", "choose_leader", phases=[Ask.YES_OR_NO]),
    Intent("join", "join", _LOOSE),
    Intent("bare_theme", "theme", _LOOSE),
    Intent("own_theme", "theme", _LOOSE),
    Intent("named_theme", "theme", _EXPLICIT),
    Intent("bare_items", "items", _LOOSE, DICTATION | {Ask.WRITING}),
    Intent("list_items", "items", _LOOSE, [Ask.ITEMS]),
    Intent("one_item", "items", _EXPLICIT, [Ask.ITEMS]),
    Intent("letters", "items", _EXPLICIT, [Ask.SPELLING]),
    Intent("spelt", "items", _EXPLICIT, [Ask.SPELLING]),
    Intent("spelt", "change_card", _EXPLICIT, DICTATION),
    Intent("numbered_item", "change_card", _LOOSE, DICTATION),
    Intent("change_dictated", "change_card", phases=DICTATION),
    Intent("not_that_item", "change_card", phases=DICTATION),
    Intent("other_item", "change_card", _LOOSE, DICTATION),
    Intent("pick_card", "change_card", phases=[Ask.CHECK_HAND]),
    Intent("take_over", "take_over", _EXPLICIT),
    Intent("play_against", "play_against", _EXPLICIT),
    Intent("erase_somebody", "forget", _EXPLICIT),
    Intent("forget", "forget"),
    Intent("forget_player", "forget"),
    Intent("keep_score", "keep_score", _EXPLICIT),
    Intent("say_name", "say_name", _EXPLICIT),
    Intent("change_theme", "change_theme", _EXPLICIT),
    Intent("pronounce", "pronounce", _EXPLICIT),
    Intent("name_card", "play", phases=[Ask.CARD]),
    Intent("name_card", "play", _LOOSE, [Ask.NEXT]),
    Intent("lead_by_number", "play", phases=[Ask.NEXT]),
    Intent("play_card", "play"),
    Intent("other_card", "swap_card", phases=IN_PLAY),
    Intent("meant_card", "swap_card", phases=_MID_TRICK),
    Intent("brief_other_card", "swap_card", phases=_MID_TRICK),
    Intent("earlier_card", "swap_card"),
    Intent("say_rank", "rank"),
    Intent("brief_rank", "rank"),
    Intent("other_rank", "correct_rank"),
    Intent("brief_other_rank", "correct_rank", phases=[Ask.RANK]),
)
INTENTS = (
    *(Intent(name, name) for name in requests.BY_NAME if all(i.name != name for i in _OTHERS)),
    *_OTHERS,
)


def listened_for(expectation: Expectation) -> Iterator[Intent]:
    rows = requests.listened_for(expectation)
    return (i for i in INTENTS if i.request in rows and expectation.ask in i.phases)
