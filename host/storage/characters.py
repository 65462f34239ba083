"""The stand-ins' characters: those that ship, and the user's own."""

import re
from collections.abc import Iterator
from pathlib import Path

from host import folders
from host.dialogue.characters import Character, Ranking
from host.dialogue.lore import Opinion
from host.errors import BadFileError
from host.rules.cards import FAVORITE, JOKER
from host.storage import yaml_reader
from host.storage.answers import ranked_items
from host.storage.decoding import read_text
from host.storage.nodes import Node, quoted
from host.storage.packs import warn_of_skipping
from host.text import MAX_ITEM_LENGTH, MAX_NAME_LENGTH, MAX_THEME_LENGTH, identity

MAX_INTRODUCTION_LENGTH = 300
MAX_REASON_LENGTH = 200

_KEYS = ("name", "introduction", "likes", "dislikes", "answers")
_ANSWER_KEYS = ("theme", "favorites", "dislike", "best", "worst")
_TELLING_KEYS = re.compile(r"""^[ \t"'-]*(intro|favou?rites|dislike)(?:duction)?["' ]*:""", re.M)
_SYNONYMS = {"favourites": "favorites", "ask": "theme", "intro": "introduction"}


def load_characters(language_code: str) -> tuple[Character, ...]:
    """One of the user's replaces a shipped one of the same name."""
    cast: dict[str, Character] = {}
    for path in character_files(language_code):
        try:
            character = load_character(path)
            cast[identity(character.name)] = character
        except BadFileError as fault:
            warn_of_skipping("a character", fault)
    return tuple(cast.values())


def character_files(language_code: str) -> Iterator[Path]:
    """The shipped characters, those of a language that the user added, and the user's own."""
    of_the_language = (prompts / "characters" for prompts in _prompts(language_code))
    for folder in (*of_the_language, folders.config() / "characters"):
        yield from sorted(folder.glob("[!.~]*"))  # editors leave hidden files beside real ones


def is_a_character(path: Path, language_code: str) -> bool:
    """Rather than a pack."""
    if path in character_files(language_code):
        return True
    return len(set(_TELLING_KEYS.findall(read_text(path).lower()))) > 1


def load_character(path: Path) -> Character:
    root = yaml_reader.read_yaml(path)
    fields = root.fields("a character", _KEYS, synonyms=_SYNONYMS)
    for key in ("name", "introduction", "answers"):
        if key not in fields:
            raise root.fault(f'a character needs "{key}"')
    if not (name := fields["name"].text('"name"', MAX_NAME_LENGTH)):
        raise fields["name"].fault('a character needs "name"')
    return Character(
        name,
        fields["introduction"].text('"introduction"', MAX_INTRODUCTION_LENGTH),
        _things(fields, "likes"),
        _things(fields, "dislikes"),
        _rankings(fields["answers"], name),
    )


def load_common_tastes(language_code: str) -> tuple[Opinion, ...]:
    """How things are generally liked, if the language has a list."""
    opinions: list[Opinion] = []
    for path in filter(Path.exists, (p / "tastes.yaml" for p in _prompts(language_code))):
        fields = yaml_reader.read_yaml(path).fields("common tastes", ("loved", "disliked"))
        for key, rank in (("loved", FAVORITE), ("disliked", JOKER)):
            opinions += (Opinion(item, rank) for item in _things(fields, key))
    return tuple(opinions)


def _prompts(language_code: str) -> tuple[Path, ...]:
    return folders.shipped("prompts") / language_code, folders.config() / "prompts" / language_code


def _things(fields: dict[str, Node], key: str) -> tuple[str, ...]:
    entries = fields[key].texts(f'"{key}"', MAX_ITEM_LENGTH) if key in fields else []
    return tuple(text for text, _ in entries)


def _rankings(node: Node, name: str) -> tuple[Ranking, ...]:
    rankings: dict[str, Ranking] = {}
    for entry in (entry for entry in node.entries('"answers"') if not entry.blank):
        ranking = _ranking(entry, name)
        if rankings.setdefault(identity(ranking.theme), ranking) is not ranking:
            raise entry.fault(f"{name} answers {quoted(ranking.theme)} twice")
    if not rankings:
        raise node.fault("a character needs answers to at least one theme")
    return tuple(rankings.values())


def _ranking(entry: Node, name: str) -> Ranking:
    fields = entry.fields("an answer", _ANSWER_KEYS, synonyms=_SYNONYMS)
    for key in ("theme", "favorites", "dislike"):
        if key not in fields:
            raise entry.fault(f'this answer needs "{key}"')
    theme = fields["theme"].text("the theme", MAX_THEME_LENGTH)
    best, worst = (
        fields[key].text(f'"{key}"', MAX_REASON_LENGTH) if key in fields else ""
        for key in ("best", "worst")
    )
    items = ranked_items(fields, name, f"{name}'s answers to {quoted(theme)}")
    return Ranking(theme, items, best, worst)
