"""Dictated items and their repair."""

from dataclasses import replace

from host.dialogue.expectation import Ask
from host.dialogue.meanings import CardRef, ChangeCard, Dictate, Pronounce, Spell
from host.language.candidates import NEAR_MISS, Candidate, Tier, candidate, open_ended
from host.language.choosing import Context
from host.language.free_text.items import items_in, numbered_items, snapped
from host.language.free_text.phrases import (
    as_written,
    is_title_case,
    plausibility,
    without_preamble,
)
from host.language.free_text.spelling import spelt
from host.language.lexicon import Lexicon
from host.language.reading import Verdict
from host.language.similarity import SURE, similarity
from host.language.templates import Match
from host.language.utterance import Utterance
from host.rules.cards import HAND_SIZE

_LOOSELY = 55.0  # a correction is about the card most like it, or else about the last


def list_items(context: Context, match: Match) -> Candidate | None:
    lexicon, expectation = context.lexicon, context.expectation
    said = without_preamble(lexicon, match.slots["text"])
    if not said or _is_part_of_a_title(lexicon, match):
        return None
    room = _room(context)
    pieces = [said] if expectation.single else items_in(lexicon, said, room, expectation.examples)
    if expectation.ask is not Ask.ITEMS and (len(pieces) != HAND_SIZE or "," not in said.written):
        return None  # only a whole hand is taken unasked
    verdicts = [plausibility(lexicon, piece) for piece in pieces]
    items = tuple(_item(context, piece) for piece in pieces)
    known = all(item in expectation.examples for item in items)
    # In a long list, one odd title does not make the rest chatter.
    verdict = Verdict.ACT if known else sorted(verdicts)[len(verdicts) // 3]
    if verdict is Verdict.IGNORE or (expectation.ask is Ask.WRITING and verdict < Verdict.ACT):
        return NEAR_MISS if expectation.ask is Ask.ITEMS else None
    whole_title = known and len(items) == 1 and not match.fixed_words
    found = candidate(Dictate(items), verdict=verdict)
    return found if whole_title else open_ended(match, found)


def one_item(context: Context, match: Match) -> Candidate | None:
    return open_ended(match, candidate(Dictate((_item(context, match.slots["text"]),))))


def numbered_item(context: Context, match: Match) -> Candidate | None:
    expectation = context.expectation
    if numbered_items(context.lexicon, match.said, _room(context)):
        return None
    card = next((c for c in expectation.cards if c.number == match.numbers["number"]), None)
    if card is None:
        return one_item(context, match)
    return open_ended(match, candidate(ChangeCard(card, _item(context, match.slots["text"], card))))


def change_card(context: Context, match: Match) -> Candidate | None:
    card, score = None, SURE
    if said := match.slots.get("card"):
        choice = context.card(said, *_repairable(context))
        if choice is None or choice.score < SURE:
            unknown = match.intent == "change_card" and "text" in match.slots
            is_title = is_title_case(match.said) or context.player(said)
            return replace(NEAR_MISS, tier=Tier.TEMPLATE) if unknown and not is_title else None
        card, score = choice.card, choice.score
    text = match.slots.get("text")
    item = _item(context, text, card) if text else None
    # An explicit repair outranks "card three is wrong" read as a card called "wrong".
    return candidate(ChangeCard(card, item), score=score - 5 + match.fixed_words / 10)


def not_that_item(context: Context, match: Match) -> Candidate | None:
    """ "No, not Bats, Cats" has nothing between the wrong card and the right one."""
    said, cards = match.slots["text"], context.expectation.cards
    cuts = ((context.card(said.cut(0, n), cards, numbers=False), n) for n in range(1, len(said)))
    found = [
        (choice.score, n, choice.card) for choice, n in cuts if choice and choice.score >= SURE
    ]
    if not found:
        return None
    _, length, card = max(found, key=lambda each: each[:2])
    right = said.cut(length + said.cut(length).opening(context.lexicon.phrases("but")))
    return candidate(ChangeCard(card, _item(context, right, card) if right else None))


def pronounce(context: Context, match: Match) -> Candidate | None:
    expectation, named = context.expectation, match.slots.get("card")
    if named:
        choice = context.card(named, *_repairable(context))
        card = choice.card if choice and choice.score >= SURE else None
    else:
        cards = (*expectation.in_play[::-1], *expectation.cards, *expectation.other_cards)
        card = next(
            (c for c in cards if context.lexicon.reading(c.said_as or c.item) is None), None
        )
    return candidate(Pronounce(card, as_written(match.slots["text"]))) if card else None


def pick_card(context: Context, match: Match) -> Candidate | None:
    """After a read-back, a card's number means that it is wrong; its name may be just an echo."""
    said, cards = match.slots["card"], context.expectation.cards
    if numbered := context.by_number(said, cards):
        return candidate(ChangeCard(numbered.card, None))
    choice = context.card(said, cards)
    if choice is None or choice.score < SURE:
        return None
    return candidate(ChangeCard(choice.card, None), verdict=Verdict.CONFIRM, score=choice.score - 5)


def other_item(context: Context, match: Match) -> Candidate | None:
    said, expectation = match.slots["text"], context.expectation
    if expectation.single or expectation.choices or not expectation.cards:
        return one_item(context, match)

    def likeness(card: CardRef) -> float:
        return similarity(context.lexicon, said.words, context.lexicon.split(card.item).words)

    nearest = max(reversed(expectation.cards), key=likeness)
    card = nearest if likeness(nearest) >= _LOOSELY else None
    return open_ended(match, candidate(ChangeCard(card, _item(context, said, card))))


def spell(context: Context, match: Match) -> Candidate | None:
    if "card" not in match.slots:
        return candidate(Spell(), tier=Tier.COMMAND)
    choice = context.card(match.slots["card"], *_repairable(context))
    return candidate(Spell(choice.card), score=choice.score) if choice else None


def letters(context: Context, match: Match) -> Candidate | None:
    said, expectation = match.slots["letters"], context.expectation
    word = spelt(context.lexicon, said)
    if expectation.ask is not Ask.SPELLING:
        return candidate(ChangeCard(None, word)) if word and not expectation.single else None
    if word:
        return open_ended(match, candidate(Dictate((word,))))
    if plausibility(context.lexicon, said) is not Verdict.ACT:
        return NEAR_MISS
    # Typed out in full, or said again in place of being spelled.
    whole = Dictate((as_written(said),))
    return open_ended(match, candidate(whole, verdict=Verdict.CONFIRM))


def _is_part_of_a_title(lexicon: Lexicon, match: Match) -> bool:
    """The template's own words have a title's capitals: "I Have a Dream", "They Are Billions"."""
    text = match.slots["text"]
    opening = text.source[: text.spans[0][0]].split() if match.fixed_words else []
    # "And Then There Were None" goes on with a word that no title would begin with.
    linking = text.written.split()[:1] if lexicon.is_in("never_alone", text.words[0]) else []
    linking = [] if lexicon.is_in("articles", text.words[0]) or len(text.words[0]) == 1 else linking
    capitals = [word[:1].isupper() for word in (*opening, *linking)[1:]]
    return bool(capitals) and all(capitals) and not match.said.written.isupper()


def _room(context: Context) -> int:
    """How many items the hand lacks. A full one may be dictated all over again."""
    return HAND_SIZE - len(context.expectation.cards) or HAND_SIZE


def _repairable(context: Context) -> tuple[tuple[CardRef, ...], ...]:
    return context.expectation.cards, context.expectation.other_cards


def _item(context: Context, said: Utterance, replacing: CardRef | None = None) -> str:
    """Snapped to a known spelling, but never back to the one that is being corrected."""
    expectation = context.expectation
    in_hand = [card.item for card in expectation.cards if card != replacing]
    taken = {card.item for card in expectation.cards} if replacing or expectation.single else set()
    known = [example for example in expectation.examples if example not in taken]
    return snapped(context.lexicon, said, known, [] if expectation.single else in_hand)
