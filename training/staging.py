"""Giving an example a table to be said at: a question, hands, players, and the turns before it."""

import random
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from host.dialogue import requests
from host.dialogue.expectation import Ask, Expectation, PastTurn
from host.dialogue.meanings import CardRef, Command
from host.dialogue.requests import TABLE, Slot
from host.fitting.examples import Example, Part
from host.language.language import Language
from host.language.model.inputs import Word
from host.language.model.reader import NOT_REQUESTS
from host.language.model.tagging import INSIDE, OUTSIDE, VALUED
from host.text import identity
from training.composing import Composer
from training.mishearing import Mishearing

_ASKS = {
    "everyone": Ask.CHECK_NAMES,
    "lesson": Ask.YES_OR_NO,
    "check": Ask.CHECK_HAND,
    "after": Ask.NEXT,
}
# How much of an evening's talk each question gets.
_SHARES = {Ask.CARD: 5, Ask.RANK: 4, Ask.NEXT: 5, Ask.THEME: 4, Ask.ITEMS: 4, Ask.NAMES: 2.5,
           Ask.WRITING: 2, Ask.CHECK_NAMES: 1.5, Ask.CHECK_HAND: 1.5}  # fmt: skip
_SLOTS = {
    "other": Slot.MISTAKEN,
    "described": Slot.DESCRIPTION,
    "again": Slot.RANK,
    "number": Slot.CARD,
}
_CARDS, _PLAYERS = ("card", "other"), ("player", "friend", "mistaken")
# Where the card that a line names lies: among those asked about, on the table, or elsewhere.
_PLACES: Mapping[tuple[str, str], tuple[float, float, float]] = {
    ("play", "card"): (94, 1, 5),
    ("play", "other"): (90, 5, 5),
    ("swap_card", "card"): (15, 0, 85),
    ("swap_card", "other"): (10, 80, 10),
    ("rank", "card"): (85, 15, 0),
    ("rank", "other"): (10, 60, 30),
    ("ranks", "card"): (40, 60, 0),
    ("correct_rank", "card"): (0, 75, 25),
    ("ask_stand_in", "card"): (25, 55, 20),
    ("change_card", "card"): (90, 0, 10),
    ("join_cards", "card"): (90, 0, 10),
    ("join_cards", "other"): (90, 0, 10),
}
_IN_TALK = {Ask.CARD: (78, 12, 10), Ask.RANK: (45, 40, 15), Ask.NEXT: (35, 45, 20)}
SETTING_UP = (Ask.NAMES, Ask.CHECK_NAMES, Ask.YES_OR_NO, Ask.THEME, Ask.ITEMS, Ask.CHECK_HAND)
_REPLIES = ("yes", "no")
_MISHEARD = 0.4  # of the lines


@dataclass(frozen=True)
class Staged:
    parts: Sequence[Part]
    expectation: Expectation
    label: str
    by_ear: bool

    @property
    def text(self) -> str:
        return "".join(part.text for part in self.parts)

    def tags(self, words: Sequence[Word]) -> list[str]:
        owners = [n for n, part in enumerate(self.parts) for _ in part.text]
        tags, last = [], None
        for word in words:
            part = self.parts[owner := owners[word.start]]
            slot = _SLOTS.get(part.mark) or (part.mark if part.mark in tuple(Slot) else None)
            tag = f"{slot} {part.rank}" if slot in VALUED else slot
            tags.append(OUTSIDE if not tag else INSIDE if owner == last else tag)
            last = owner
        return tags


class Stage:
    def __init__(
        self,
        language: Language,
        composer: Composer,
        examples: Sequence[Example],
        mishearing: Mishearing,
        rng: random.Random,
    ) -> None:
        self._language, self._composer, self._rng = language, composer, rng
        self._mishearing = mishearing
        self._said: defaultdict[tuple[Ask | None, bool], list[str]] = defaultdict(list)
        for example in examples:
            ask = _ASKS.get(example.situation) or _ask_called(example.situation)
            self._said[ask, example.meaning != "talk"].append(example.text)
        lists = (language.templates.lists[name] for name in ("rank", "place", "loose_rank"))
        self._ranks = {w: int(n) for each in lists for n, ws in each.items() for w in (n, *ws)}

    def set_up(self, example: Example) -> Staged | None:
        """None if the line's request is not listened for in its situation."""
        rng, label = self._rng, example.meaning
        ask = self._ask(example)
        parts = self._refilled(example)
        asked = self._table(ask, parts, example)
        unasked = label in _REPLIES and label not in requests.listened_for(asked)
        if example.situation == "confirm" or rng.random() < (0.7 if unasked else 0.07):
            pending = rng.choices(["choices", "offer", "held"], [8, 1, ask is Ask.CARD])[0]
            card = CardRef(1, "", 1, "")
            asked = replace(asked, choices=(Command.NEXT,) * (pending == "choices"))
            asked = replace(asked, offer=Command.NEXT if pending == "offer" else None)
            asked = replace(asked, held=card if pending == "held" else None)
        elif unasked:
            label = "talk"
        if label not in (*requests.listened_for(asked), *NOT_REQUESTS):
            return None
        if any(_SLOTS.get(p.mark, p.mark) in VALUED and p.rank is None for p in parts):
            parts = [
                replace(p, mark="") if p.mark in ("rank", "was", "again") and p.rank is None else p
                for p in parts
            ]
        is_misheard = not example.by_ear and rng.random() < _MISHEARD
        parts = self._mishearing.of(parts, rng) if is_misheard else parts
        asked = replace(asked, turns=self._turns(ask, example))
        return Staged(self._as_written(parts), asked, label, example.by_ear or is_misheard)

    def _ask(self, example: Example) -> Ask:
        named = (_ASKS.get(name) or _ask_called(name) for name in example.situation.split(","))
        asks = [ask for ask in named if ask]
        if not asks:
            rows = [row for row in TABLE if row.name == example.meaning]
            is_anywhere = not rows or example.meaning in _REPLIES
            asks = [ask for ask in Ask if is_anywhere or any(ask in row.phases for row in rows)]
        return self._rng.choices(asks, [_SHARES.get(ask, 0.5) for ask in asks])[0]

    def _refilled(self, example: Example) -> list[Part]:
        """Other names and titles take the place of some, so that the wording is what is learnt."""
        composer, parts = self._composer, example.parts
        fresh = {"name": composer.name, "player": composer.name, "friend": composer.name}
        fresh |= {"card": composer.title, "other": composer.title, "theme": composer.theme}
        swapped: dict[str, str] = {}
        is_refilled = not example.in_a_scene and self._rng.random() < 0.5
        meant = {identity(part.text) for part in parts if part.mark == "card"}
        for n, part in enumerate(parts):
            if part.mark == "other" and example.meaning == "merge_names":
                part = replace(part, mark="mistaken")
            if part.mark == "other" and identity(part.text) in meant:
                part = replace(part, mark="card")
            if part.mark in ("rank", "was", "again") and part.rank is None:
                words = self._language.lexicon.split(part.truth or part.text).words
                ranks = (self._ranks[w] for w in (" ".join(words), *words) if w in self._ranks)
                part = replace(part, rank=next(ranks, None))
            elif part.mark == "card" and self._is_a_number(part.text):
                part = replace(part, mark="number")
            elif is_refilled and part.mark in fresh and not part.truth:
                part = replace(part, text=swapped.setdefault(part.text.lower(), fresh[part.mark]()))
            parts[n] = part
        return parts

    def _table(self, ask: Ask, parts: Sequence[Part], example: Example) -> Expectation:
        rng, composer = self._rng, self._composer
        places: list[list[str]] = [[], [], []]
        plays = (p for turn in example.before if turn.meaning == "play" for p in turn.parts)
        played = {identity(part.text) for part in plays if part.mark == "card"}
        for part in {identity(p.text): p for p in reversed(parts) if p.mark in _CARDS}.values():
            shares = _PLACES.get((example.meaning, part.mark)) or _IN_TALK.get(ask, (70, 0, 30))
            place = rng.choices(range(3), shares)[0]
            if example.meaning == "talk" and example.situation == ",".join(SETTING_UP):
                continue  # the host has yet to learn the title
            if example.in_a_scene and example.meaning == "talk" and ask is not Ask.RANK:
                place = 1 if identity(part.text) in played else rng.choices([0, 2], [9, 1])[0]
            places[place] += self._titles_behind(part, example)
        is_numbered = any(part.mark == "number" for part in parts)
        hand = 5 if is_numbered else rng.randint(0, 3) if ask in (Ask.ITEMS, Ask.RANK) else 2
        places[0] += [composer.title() for _ in range(hand)]
        places[2].append(composer.title())
        has_cards = ask not in requests.SEATS_OPEN | {Ask.WRITING} or any(
            p.mark in _CARDS for p in parts
        )
        cards, in_play, others = (
            tuple(CardRef(1, str(n), i, title) for i, title in enumerate(titles, 1) if has_cards)
            for n, titles in enumerate(places)
        )
        is_early = example.meaning == "talk" and ask in requests.NAMING and rng.random() < 0.6
        players = [p.truth or p.text for p in parts if p.mark in _PLAYERS and not is_early]
        players += [
            p.truth for p in parts if p.mark == "name" and example.meaning == "rename" and p.truth
        ]
        players += [p.text for p in parts if p.mark == "name" and rng.random() < 0.04]
        players += [composer.name() for _ in range(rng.randint(0, 2))]
        given = [part.text for part in parts if part.mark in ("item", "name")]
        return Expectation(
            ask,
            cards,
            others,
            in_play=in_play,
            players=tuple(players),
            stand_ins=("Robin",) * self._has_a_stand_in(example),
            examples=tuple(t for t in given if ask in requests.DICTATION and rng.random() < 0.08),
            single=ask.open_ended
            and ask is not Ask.THEME
            and len(given) <= 1
            and rng.random() < 0.1,
        )

    def _has_a_stand_in(self, example: Example) -> bool:
        """A question to a friend reads just like one to a stand-in, so it is staged without."""
        if any(row.needs_a_stand_in for row in TABLE if row.name == example.meaning):
            return True
        is_to_a_friend = example.meaning == "talk" and example.marked(*_CARDS, *_PLAYERS)
        return not (is_to_a_friend and "?" in example.text) and self._rng.random() < 0.3

    def _titles_behind(self, part: Part, example: Example) -> list[str]:
        """People say a part of a title, are misheard, and name cards that nobody has."""
        title, chance = part.truth or part.text, self._rng.random()
        if chance < 0.1:
            return [
                f"{title} {self._composer.title()}"
                if chance < 0.05
                else f"{self._composer.title()} {title}"
            ]
        if chance < 0.15:
            return [self._composer.misspelt(title)]
        return [] if chance < (0.2 if example.meaning == "play" else 0.18) else [title]

    def _turns(self, ask: Ask, example: Example) -> tuple[PastTurn, ...]:
        rng = self._rng
        kinds = [(turn.text, turn.meaning != "talk") for turn in example.before[-2:]]
        if not example.before:
            kinds = [("", rng.random() < 0.5) for _ in range(rng.choices([0, 1, 2], [1, 1, 8])[0])]
        if example.meaning == "talk" and len(kinds) == 2 and len(example.text.split()) > 3:
            kinds[-1] = (kinds[-1][0], kinds[-1][1] or rng.random() < 0.15)
        pools = {
            taken: self._said[ask, taken] or self._said[None, taken] for taken in (True, False)
        }
        turns = [PastTurn(text or rng.choice(pools[taken]), taken) for text, taken in kinds]
        if turns and example.meaning != "talk" and rng.random() < 0.04:
            turns[-1] = PastTurn(example.text, taken_up=False)  # the host missed it
        return tuple(turns)

    def _as_written(self, parts: Sequence[Part]) -> list[Part]:
        """A recogniser may give no capitals or punctuation, and a typist often leaves some out."""
        chance, parts = self._rng.random(), list(parts)
        if chance < 0.2:
            parts = [replace(part, text=part.text.lower()) for part in parts]
        if chance < 0.12:
            parts = [replace(part, text=re.sub(r"[,.!?;:]", "", part.text)) for part in parts]
        elif chance < 0.45 and not parts[-1].mark:
            parts[-1] = replace(parts[-1], text=parts[-1].text.removesuffix("."))
        if chance > 0.35 and parts[0].text:
            parts[0] = replace(parts[0], text=parts[0].text[0].upper() + parts[0].text[1:])
        return parts

    def _is_a_number(self, text: str) -> bool:
        return any(
            self._language.templates.match(self._language.lexicon.split(text), "card_number")
        )


def _ask_called(name: str) -> Ask | None:
    return Ask(name) if name in tuple(Ask) else None
