"""Putting an expectation into words, for the recognisers."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import cycle, product
from string import Template

from host.dialogue import requests
from host.dialogue.expectation import Ask
from host.dialogue.meanings import Meaning, PlayCard, RankClaim, SayRanks
from host.evidence import Listening, Phrase
from host.language.context import Context
from host.language.templates.intents import listened_for
from host.rules.cards import JOKER, RANKS

Questions = Mapping[str, Sequence[str]]  # by what is asked for

BY_NUMBER = 2  # of a language's ways to say a move: "card three"

_SLOT = re.compile(r"\{(\w+)[^}]*\}")
_FRAMES_FOR_EVERY_VALUE = 3  # the shortest of each answer; the longer ones take values in turn


def listening(
    context: Context, phrase: Callable[..., str], commands: Iterable[str], questions: Questions
) -> Listening:
    expectation, ask = context.expectation, context.expectation.ask
    answers = [*map(phrase, expectation.likely_answers)]
    unlikely: list[Meaning] = []
    if ask is Ask.CARD:
        unlikely += map(PlayCard, expectation.other_cards)
    if ask is Ask.RANK:
        unlikely += (SayRanks((RankClaim(rank),)) for rank in RANKS)
        answers += _first_words(context, "joker") if JOKER in expectation.ranks else []
    plays = (move for move in expectation.likely_answers if isinstance(move, PlayCard))
    numbered = [phrase(play, BY_NUMBER) for play in plays]
    ranks = [*_first_words(context, "rank"), *_first_words(context, "joker")]
    return Listening(
        answers=_phrases(context, answers),
        unlikely=_phrases(context, map(phrase, unlikely), but_for=answers),
        others=_phrases(context, [*numbered, *commands], but_for=answers),
        question=_question(context, questions),
        ranks=_phrases(context, ranks if ask in (Ask.RANK, Ask.NEXT, Ask.REMATCH) else ()),
        sentences=tuple(dict.fromkeys(_sentences(context))),
        open_ended=ask.open_ended,
        free_text_after=tuple(dict.fromkeys(_before_free_text(context))),
        listing=ask in (Ask.ITEMS, Ask.NAMES, Ask.WRITING) and not expectation.single,
        context=_spellings(context),
    )


def _phrases(
    context: Context, texts: Iterable[str], but_for: Sequence[str] = ()
) -> tuple[Phrase, ...]:
    numerals = {context.lexicon.spoken(str(digit)): str(digit) for digit in range(10)}

    def spelt(text: str) -> Phrase:
        spoken = context.lexicon.spoken(text)
        in_digits = " ".join(numerals.get(word, word) for word in spoken.split())
        text = text if any(map(str.isalnum, text)) else spoken or text
        ways = (text[:1].upper() + text[1:], spoken, spoken.capitalize(), in_digits)
        return Phrase(text, tuple(dict.fromkeys(way.rstrip(".!?") or text for way in ways)))

    return tuple(spelt(text) for text in dict.fromkeys(texts) if text and text not in but_for)


def _question(context: Context, questions: Questions) -> str:
    asked = context.expectation
    titles = {
        name: [card.said_as or card.item for card in cards if card.item]
        for name, cards in (("cards", asked.cards), ("in_play", asked.in_play))
    }
    values = {**titles, "due": titles["cards"][:1], "players": asked.players}
    known = {name: ", ".join(texts) for name, texts in values.items() if texts}
    sentences = map(Template, questions.get(asked.ask, questions.get("other", ["$cards."])))
    return " ".join(
        s.safe_substitute(known) for s in sentences if {*s.get_identifiers()} <= {*known}
    )


def _before_free_text(context: Context) -> Iterator[str]:
    """Unless names or cards are being checked, only a set opening announces free text."""
    for intent in listened_for(context.expectation):
        for frame in context.templates.frames(intent.name):
            opening = frame.partition("{")[0]
            if "{text}" in frame and (
                opening or context.expectation.ask in (Ask.CHECK_NAMES, Ask.CHECK_HAND)
            ):
                yield opening


def _spellings(context: Context) -> tuple[str, ...]:
    expectation = context.expectation
    if expectation.ask is Ask.SPELLING:
        return context.lexicon.spelling_alphabet
    if expectation.ask in (Ask.NAMES, Ask.CHECK_NAMES):
        return expectation.players
    return tuple(filter(None, (expectation.theme, *expectation.examples)))


def _sentences(context: Context) -> Iterator[str]:
    values = _slot_values(context)
    in_turn = {slot: cycle(words) for slot, words in values.items()}
    intents = {intent.name: intent.request for intent in listened_for(context.expectation)}
    if context.expectation.ask is not Ask.CARD:
        yield from _claims(context)
    intents |= {"card_number": "play"} if "name_card" in intents else {}
    for intent, request in intents.items():
        is_an_answer = not requests.AWAKE.issubset(requests.BY_NAME[request].phases)
        for place, frame in enumerate(context.templates.frames(intent)):
            slots = _SLOT.findall(frame)
            if not all(values.get(slot) for slot in slots):
                continue  # free text, or a homophone that would only split the vote
            thorough = place < _FRAMES_FOR_EVERY_VALUE and is_an_answer
            for _ in range(max((len(values[s]) for s in slots), default=1) if thorough else 1):
                yield _SLOT.sub(lambda slot: next(in_turn[slot[1]]), frame)


def _claims(context: Context) -> Iterator[str]:
    """Each card on the table with each rank: the frames alone pair them only by chance."""
    for way in context.templates.ways_to_say.get("claim", ()):
        words = _first_words(context, "joker" if "{joker}" in way else "rank")
        for card, word in product(context.expectation.in_play, words):
            subject = context.lexicon.spoken(card.item or card.holder)
            yield way.format(it=subject, rank=word, joker=word).strip()


def _slot_values(context: Context) -> Mapping[str, Sequence[str]]:
    expectation, spoken = context.expectation, context.lexicon.spoken
    cards = [
        spoken(card.said_as or card.item) for card in (*expectation.cards, *expectation.other_cards)
    ]
    return {
        **{name: _first_words(context, name) for name in ("joker", "number", "ordinal")},
        "rank": [*_first_words(context, "rank"), *_first_words(context, "joker")],
        "card": list(filter(None, cards)),
        "player": [spoken(player) for player in expectation.players],
        "pack": [spoken(pack) for pack in expectation.packs],
    }


def _first_words(context: Context, name: str) -> list[str]:
    return [words[0] for words in context.templates.lists.get(name, {}).values()]
