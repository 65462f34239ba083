"""Lines that are put together from parts: lists, series of ranks, and the templates' sentences."""

import random
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from host.dialogue.expectation import Ask
from host.dialogue.requests import BY_NAME, TABLE, Slot
from host.fitting.examples import Example
from host.language.language import Language
from host.language.templates.intents import INTENTS, Intent
from host.rules.cards import HAND_SIZE
from host.storage.yaml_reader import read_mapping

_PUNCTUATION = ",.;:!?"
# Their sentences are composed below, or say too little to learn from.
_NOT_SAMPLED = ("bare_names", "bare_theme", "bare_items", "letters", "spelt", "spelt_name",
                "pick_card", "not_that_item", "numbered_item")  # fmt: skip
_SLOT = re.compile(r"\{(\w+)(?::(\w+))?\}")


class Composer:
    def __init__(self, language: Language, parts: Path, rng: random.Random) -> None:
        self._language, self._rng = language, rng
        self._parts: Mapping[str, Any] = read_mapping(parts)
        self._groups = [*self._parts["titles"].values()]
        self._tricky = [
            title for titles in self._parts["tricky_titles"].values() for title in titles
        ]

    def name(self) -> str:
        return self._one(self._parts["names"])

    def theme(self) -> str:
        return self._one(self._parts["themes"])

    def title(self, group: list[str] | None = None) -> str:
        is_tricky = self._rng.random() < 0.25
        return self._one(self._tricky if is_tricky else group or self._rng.choice(self._groups))

    def misspelt(self, text: str) -> str:
        vowels = [n for n, letter in enumerate(text) if n and letter in "aeiouy"] or [len(text) - 1]
        place = self._rng.choice(vowels)
        return text[:place] + self._one([*"aeiou", text[place] + "h", "er"]) + text[place + 1 :]

    def lines(self) -> Iterator[Example]:
        """A fresh set each time."""
        for compose, count in (
            (self._names, 1100),
            (self._items, 2000),
            (self._theme, 850),
            (self._ranks, 260),
            (self._rank_twice, 160),
            (self._bare_move, 420),
            (self._murmur, 420),
            (self._repair, 200),
            (self._framed, 700),
            (self._awkward_titles, 600),
        ):
            yield from (compose() for _ in range(count))
        yield from (example for intent in INTENTS for example in self._sampled(intent))

    def _names(self) -> Example:
        count = self._rng.choice([1, 1, 1, 2, 3, 3, 3, 4, 4, 5, 6])
        line = self._list("names", [f"{{name:{self.name()}}}" for _ in range(count)], self.name())
        return Example(
            "everyone" if count < 3 and self._rng.random() < 0.4 else "names", line, "names"
        )

    def _items(self) -> Example:
        group = self._rng.choice(self._groups)
        count = self._rng.choice([1, 1, 1, 1, 1, 2, 2, 3, 3, 4, HAND_SIZE, HAND_SIZE])
        titles = [
            self.title(group if self._rng.random() < 0.9 else self._tricky) for _ in range(count)
        ]
        if count == 1 and self._rng.random() < 0.25:
            titles = [self._one(self._tricky)]
        marks = [f"{{item:{title}}}" for title in titles]
        if count > 1 and self._rng.random() < 0.05:
            style = self._one(["{n}. {}", "card {word} {}", "{word}, {}", "number {word}, {}"])
            marks = [style.format(m, n=n, word=self._number(n)) for n, m in enumerate(marks, 1)]
        unasked = count == HAND_SIZE and self._rng.random() < 0.15
        situation = self._one(["writing", "check"]) if unasked else "items"
        return Example(situation, self._list("items", marks, self.title(group)), "items")

    def _awkward_titles(self) -> Example:
        """With no other words to help: one that looks like a list, or a list of everyday words."""
        tricky, rng = self._parts["tricky_titles"], self._rng
        titles = [self._one(tricky[self._one(["with_punctuation", "with_and"])])]
        if rng.random() < 0.15:
            titles = [
                f"{self.title().split()[-1].title()}! {self._one(rng.choice(self._groups)).title()}"
            ]
        elif rng.random() < 0.5:
            pools = rng.choices(
                [tricky["short"], rng.choice(self._groups)], k=rng.randint(2, HAND_SIZE)
            )
            titles = [*map(self._one, pools)]
        return Example("items", ", ".join(f"{{item:{title}}}" for title in titles), "items")

    def _framed(self) -> Example:
        situation, frame, meaning = self._rng.choice(self._parts["frames"])
        return Example(situation, self._fill(frame, _free_slot(meaning)), meaning)

    def _theme(self) -> Example:
        line = self._list("theme", [f"{{theme:{self.theme()}}}"], self.theme())
        return Example("theme", line, "theme")

    def _list(self, kind: str, marks: list[str], withdrawn: str) -> str:
        rng, parts = self._rng, self._parts["lists"][kind]
        wordy = rng.choice([0, 0.1, 0.35])
        if rng.random() < 0.07:
            place = rng.randrange(len(marks))
            marks[place] = f"{{dropped:{withdrawn}}}{self._spaced(parts['repairs'])} {marks[place]}"
        line = f"{self._one(parts['openers'])} " if rng.random() < 0.2 + wordy * 1.5 else ""
        for left, mark in zip(reversed(range(len(marks))), marks, strict=True):
            has_aside = "asides" in parts and rng.random() < wordy / 3
            line += mark + (self._one(parts["asides"]) if has_aside else "")
            if left and rng.random() < wordy:
                line += self._spaced(parts["last_joints" if left == 1 else "joints"]) + " "
            elif left == 1:
                line += self._one(
                    [", ", ", and "] if has_aside else [", ", " and ", " and ", ", and "]
                )
            elif left:
                line += ". " if rng.random() < 0.05 else ", "
        line += self._one(parts["closers"]) if rng.random() < 0.05 + wordy else "."
        return re.sub(r"([.!?]\})\.", r"\1", line)

    def _ranks(self) -> Example:
        style = self._one(
            ["{rank}", "{rank}", "{card} {rank}", "{card} was a {rank}", "{player} {rank}"]
        )
        claims = [self._fill(style, Slot.RANK) for _ in range(self._rng.choice([2, 2, 3, 3, 4]))]
        joint = self._one([", ", ", ", " "])
        line = joint.join(claims[:-1]) + self._one([joint, " and "]) + claims[-1]
        return Example("rank", f"{line}.", "ranks")

    def _rank_twice(self) -> Example:
        rank = self._fill("{rank}", Slot.RANK)
        sentences = self._language.templates.ways_to_say["rank_in_a_sentence"]
        first = self._one(["{it}!", "{it}?", "A {it}?", "A {it}!", "{it}.", *sentences])
        line = f"{first} {self._one(['{it}!', 'A {it}!', *sentences * 2])}"
        return Example("rank", line.replace("{it}", rank), "rank")

    def _bare_move(self) -> Example:
        if self._rng.random() < 0.4:
            return Example(
                "rank",
                self._fill(self._one(["{rank}.", "{rank}.", "A {rank}."]), Slot.RANK),
                "rank",
            )
        by_number = self._fill(self._one(self._language.templates.frames("card_number")), Slot.CARD)
        if self._rng.random() < 0.15:
            title = self._one([by_number, by_number, self._number(self._rng.randint(1, HAND_SIZE))])
            is_plain = title == by_number and "card" in title  # enough to start a trick with
            situation = self._one(["card", "after"]) if is_plain else "card"
            return Example(situation, f"{{number:{title}}}.", "play")
        return Example(self._one(["card", "card", "after"]), f"{{card:{self.title()}}}.", "play")

    def _murmur(self) -> Example:
        """Straight after the host's question it is the answer, and after a remark it seldom is."""
        murmur = " ".join(self._rng.choice(sorted(self._language.lexicon.phrases("backchannels"))))
        agrees = any(self._language.templates.match(self._language.lexicon.split(murmur), "yes"))
        line = self._one(["{}.", "{}.", "{}, {}."]).format(murmur.capitalize(), murmur)
        situation = self._one(["theme", "theme", "everyone", "check", "lesson", "confirm", "items"])
        remarks = self._rng.choice([0, 0, 1, 2])
        is_yes = agrees and self._rng.random() < (1, 0.55, 0.25)[remarks]
        before = (Example("any", "", "yes"), *[Example("any", "", "talk")] * remarks)
        return Example(situation, line, "yes" if is_yes else "talk", before)

    def _repair(self) -> Example:
        name, title, number = self.name(), self.title(), self._number(self._rng.randint(1, 5))
        letters = self._one(["-", " ", ", "]).join(name.upper().replace(" ", ""))
        changed = self._one(
            ["card {} is", "card {} should be", "number {} is", "change card {} to"]
        )
        numbered = re.sub(r"(card|number) \{\}", rf"{{number:\1 {number}}}", changed)
        return self._rng.choice([
            Example("everyone", f"No, {{name:{self.misspelt(name)}|{name}}}.", "rename"),
            Example("everyone", f"No, {{name:{name}}}.", "names"),
            Example("items", f"{numbered} {{item:{title}}}.", "change_card"),
            Example("check", f"{numbered} {{item:{title}}}.", "change_card"),
            Example("items", f"Card six is {{item:{title}}}.", "items"),
            Example("items", f"No, not {{card:{self.title()}}}, {{item:{title}}}.", "change_card"),
            Example("check", f"{{number:card {number}}}.", "change_card"),
            Example(Ask.SPELLING, f"{{item:{letters}}}.", "items"),
        ])  # fmt: skip

    def _sampled(self, intent: Intent) -> Iterator[Example]:
        rows = [row for row in TABLE if row.name == intent.request]
        phases = sorted({ask for row in rows for ask in row.phases if ask in intent.phases})
        frames = [] if intent.name in _NOT_SAMPLED else self._language.templates.frames(intent.name)
        fillers = sorted(map(" ".join, self._language.lexicon.phrases("leading_fillers")))
        # A request with few sentences gets each more often, since it may have no other examples.
        for frame in frames * max(1, min(6, 14 // max(1, len(frames)))):
            opening = f"{self._one(fillers)}, " if self._rng.random() < 0.2 else ""
            line = re.sub(r"\bi\b", "I", opening + self._fill(frame, _free_slot(intent.request)))
            line = re.sub(r"^no (?=\{|i |I |it)", "no, ", line)
            situation = (
                self._rng.choice(phases) if BY_NAME[intent.request].kind else ",".join(phases)
            )
            yield Example(situation, f"{line[0].upper()}{line[1:]}.", intent.request)

    def _fill(self, frame: str, free: Slot) -> str:
        lists = self._language.templates.lists
        texts = {Slot.NAME: self.name, Slot.THEME: self.theme}

        def filled(slot: re.Match[str]) -> str:
            match slot[1]:
                case "card" | "mistaken":
                    return f"{{{'card' if slot[1] == 'card' else 'other'}:{self.title()}}}"
                case "player":
                    return f"{{player:{self.name()}}}"
                case "player_dropped":
                    return f"{{dropped:{self.name()}}}"
                case "pack":
                    return f"{{pack:{self._one(['game night', 'food', 'classic', self.theme()])}}}"
                case "text":
                    return f"{{{free}:{texts.get(free, self.title)()}}}"
            value = self._one([*lists[slot[1]]])
            word = self._one([*lists[slot[1]][value][:1] * 3, *lists[slot[1]][value]])
            if slot[1] in ("number", "ordinal"):
                return lists[slot[1]][value][0]
            word = value if slot[1] == "rank" and self._rng.random() < 0.2 else word
            return f"{{{'was' if slot[2] == 'mistaken_rank' else 'rank'}{value}:{word}}}"

        return _SLOT.sub(filled, frame)

    def _number(self, number: int) -> str:
        return self._language.spoken_form(str(number))

    def _spaced(self, joints: list[str]) -> str:
        joint = self._one(joints)
        return joint if joint[0] in _PUNCTUATION else f" {joint}"

    def _one(self, texts: list[str]) -> str:
        return self._rng.choice(texts)


def _free_slot(meaning: str) -> Slot:
    slots = BY_NAME[meaning].slots if meaning in BY_NAME else ()
    return next((slot for slot in slots if slot in (Slot.NAME, Slot.THEME, Slot.ITEM)), Slot.CARD)
