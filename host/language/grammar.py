"""Putting an expectation into words, for the recognisers."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import cycle, product

from host.dialogue.expectation import Ask
from host.dialogue.meanings import Meaning, PlayCard, RankClaim, SayRanks
from host.language.choosing import Context
from host.language.intents import is_any_moment, listened_for
from host.language.listening import Listening
from host.language.readers.commands import COMMANDS
from host.rules.cards import JOKER, RANKS

_SLOT = re.compile(r"\{(\w+)[^}]*\}")
_FRAMES_FOR_EVERY_VALUE = 3  # the shortest of each answer; the longer ones take values in turn


def listening(context: Context, phrase: Callable[[Meaning], str]) -> Listening:
    expectation = context.expectation
    unlikely: list[Meaning] = []
    also: list[str] = []
    if expectation.ask is Ask.CARD:
        unlikely += map(PlayCard, expectation.other_cards)
    if expectation.ask is Ask.RANK:
        unlikely += (SayRanks((RankClaim(rank),)) for rank in RANKS)
        also = _first_words(context, "joker") if JOKER in expectation.ranks else []
    answers = tuple(dict.fromkeys((*map(phrase, expectation.likely_answers), *also)))
    commands = (COMMANDS[name] for name in listened_for(expectation) if name in COMMANDS)
    return Listening(
        language=context.lexicon.code,
        answers=answers,
        unlikely=_apart_from(answers, map(phrase, unlikely)),
        commands=_apart_from(answers, map(phrase, commands)),
        sentences=tuple(dict.fromkeys(_sentences(context))),
        open_ended=expectation.ask.open_ended,
        context=_spellings(context),
    )


def _spellings(context: Context) -> tuple[str, ...]:
    expectation = context.expectation
    if expectation.ask is Ask.SPELLING:
        return context.lexicon.spelling_alphabet
    if expectation.ask in (Ask.NAMES, Ask.CHECK_NAMES):
        return expectation.players
    return tuple(filter(None, (expectation.theme, *expectation.examples)))


def _apart_from(answers: Sequence[str], phrases: Iterator[str]) -> tuple[str, ...]:
    return tuple(phrase for phrase in dict.fromkeys(phrases) if phrase not in answers)


def _sentences(context: Context) -> Iterator[str]:
    values = _slot_values(context)
    in_turn = {slot: cycle(words) for slot, words in values.items()}
    intents = listened_for(context.expectation)
    if context.expectation.ask is not Ask.CARD:
        yield from _claims(context)
    for intent in (*intents, *(("card_number",) if "name_card" in intents else ())):
        for place, frame in enumerate(context.templates.frames(intent)):
            slots = _SLOT.findall(frame)
            if not all(values.get(slot) for slot in slots):
                continue  # free text, or a homophone that would only split the vote
            thorough = place < _FRAMES_FOR_EVERY_VALUE and not is_any_moment(intent)
            for _ in range(max((len(values[s]) for s in slots), default=1) if thorough else 1):
                yield _SLOT.sub(lambda slot: next(in_turn[slot[1]]), frame)


def _claims(context: Context) -> Iterator[str]:
    """Each card on the table with each rank: the frames alone pair them only by chance."""
    for way in context.templates.ways_to_say.get("claim", ()):
        words = _first_words(context, "joker" if "{joker}" in way else "rank")
        for card, word in product(context.expectation.in_play, words):
            yield way.format(it=context.lexicon.spoken(card.item), rank=word, joker=word).strip()


def _slot_values(context: Context) -> Mapping[str, Sequence[str]]:
    expectation, spoken = context.expectation, context.lexicon.spoken
    cards = [spoken(card.item) for card in (*expectation.cards, *expectation.other_cards)]
    return {
        **{name: _first_words(context, name) for name in ("joker", "number", "ordinal")},
        "rank": [*_first_words(context, "rank"), *_first_words(context, "joker")],
        "card": list(filter(None, cards)),
        "player": [spoken(player) for player in expectation.players],
        "pack": [spoken(pack) for pack in expectation.packs],
    }


def _first_words(context: Context, name: str) -> list[str]:
    return [words[0] for words in context.templates.lists.get(name, {}).values()]
