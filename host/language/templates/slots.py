"""A matched template's slots as spans, and those as meanings."""

import re
from collections.abc import Iterator

from host.dialogue.expectation import Ask
from host.dialogue.meanings import Instead, PlayCard, Scores
from host.dialogue.requests import BY_NAME, Slot
from host.language.context import DOUBTFUL, Context
from host.language.filling.free_text import LOOSELY
from host.language.filling.requests import meanings_of
from host.language.spans import Span
from host.language.templates.intents import Intent
from host.language.templates.sentences import Match
from host.language.text.similarity import SURE
from host.language.text.spelling import spelt
from host.language.text.utterance import Utterance
from host.rules.cards import HAND_SIZE

_FREE = (Slot.NAME, Slot.THEME, Slot.ITEM)
_LISTS = ("bare_names", "list_names", "add_player", "bare_items", "list_items", "play_against")
_RANKS = {"rank": Slot.RANK, "loose_rank": Slot.RANK, "mistaken_rank": Slot.WAS}
_LONGEST_TEXT = 12  # words, of any that no set words announce


def meanings_in(context: Context, intent: Intent, match: Match) -> Scores:
    if not _names_what_is_there(context, intent, match):
        return {}
    request, spans, chance = intent.request, [*spans_in(context, intent.request, match)], 1.0
    asked, text = context.expectation, match.slots.get("text")
    if letters := match.slots.get("letters"):
        word = spelt(context.lexicon, letters)
        spans = [Span(_free_slot(request), word or letters.written)]
        chance = 1.0 if word or intent.name == "spelt_name" else DOUBTFUL
    elif text and intent.name in _LISTS:
        spans = [Span(_free_slot(request), each) for each in _listed(context, text, request)]
    elif text and intent.name == "not_that_item":
        spans = _wrong_then_right(context, text)
    elif text and intent.name == "other_name" and asked.ask is Ask.CHECK_NAMES:
        # "No, Dan" adds Dan, while "no, Anna" corrects Ana.
        request = request if match.fixed_words > 1 or context.player(text, LOOSELY) else "names"
    elif intent.name == "lead_by_number":
        spans = [Span(Slot.CARD, match.said.written)]
    elif intent.name == "numbered_item":
        is_there = match.numbers["number"] <= len(asked.cards)
        request = request if is_there else "items"
        spans += [
            Span(Slot.CARD, c.item) for c in asked.cards if c.number == match.numbers["number"]
        ]
    scores = meanings_of(request, spans, context) if spans or not match.slots else {}
    return {m: p * chance for m, p in _as_worded(context, intent, match, scores).items()}


def spans_in(context: Context, request: str, match: Match) -> Iterator[Span]:
    for name, words in match.slots.items():
        if name != "letters":
            yield Span(_free_slot(request) if name == "text" else Slot(name), words.written)
    yield from (Span(_RANKS[name], "", n) for name, n in match.numbers.items() if name in _RANKS)


def _free_slot(request: str) -> Slot:
    return next((slot for slot in BY_NAME[request].slots if slot in _FREE), Slot.ITEM)


def _names_what_is_there(context: Context, intent: Intent, match: Match) -> bool:
    """Any words fit a slot, so a match counts only if they are a card's or a player's."""
    asked = context.expectation
    player = match.slots.get("player")
    if player and not (context.player(player) or context.speaker(player)):
        return False
    is_framed = intent.request == "play" and match.fixed_words and "card" in match.slots
    if is_framed and context.by_number(match.said, asked.cards):
        return False  # "card one" is a number, even beside a card called Card
    cards = (match.slots[name] for name in ("card", "mistaken") if name in match.slots)
    pools = (asked.cards, asked.in_play, asked.other_cards)
    hands = [context.hand_of(card) for card in asked.in_play[-1:]]
    return all(any(context.card(words, pool) for pool in (*pools, *hands)) for words in cards)


def _as_worded(context: Context, intent: Intent, match: Match, scores: Scores) -> Scores:
    """Some wordings say more, or less, than the request that they make."""
    asked, card = context.expectation, match.slots.get("card")
    is_a_number = bool(card and any(context.templates.match(card, "bare_number")))
    if intent.request == "swap_card" and is_a_number and asked.ask is not Ask.CARD:
        return {}
    match intent.name:
        case "brief_other_card":  # "no nachos" is no way to play them
            return {m: p for m, p in scores.items() if isinstance(m, Instead) and p > DOUBTFUL}
        case "name_card" | "play_card" | "lead_by_number" if asked.ask is Ask.NEXT:
            plays = (m for m in scores if isinstance(m, PlayCard) and m.card in asked.cards)
            return {} if is_a_number else {play: scores[play] for play in plays}
        case "other_rank":
            return dict.fromkeys(scores, 1 / max(1, len(scores)))
        case "brief_other_rank":  # "sorry, four" may be about the last card or the next
            return scores if asked.choices else dict.fromkeys(scores, DOUBTFUL)
        case "pick_card" if card:  # a card's number means that it is wrong; its name may be an echo
            return dict.fromkeys(scores, 1.0) if context.by_number(card, asked.cards) else {}
    return scores


def _listed(context: Context, said: Utterance, request: str) -> list[str]:
    """For a language with no reader: cut at punctuation, and names at "and" or else at spaces."""
    lexicon, text = context.lexicon, said.written
    ands = "|".join(re.escape(" ".join(words)) for words in lexicon.phrases("and")) or "&"
    if _free_slot(request) is Slot.NAME:
        parts = re.split(rf"[,;.] (?:(?:{ands}) )?| (?:{ands}|&) ", text)
        is_run_on = not re.search("[,;]", text) and len(said) > 2
        parts = " ".join(parts).split() if is_run_on else parts
    else:
        parts = re.split(rf"[,;] (?:(?:{ands}) )?", text)
        if len(parts) == HAND_SIZE - 1:
            parts[-1:] = re.split(rf" (?:{ands}) ", parts[-1], maxsplit=1)
    is_talk = said.opening(lexicon.phrases("chatter_openers"))
    return [] if is_talk or any(len(part.split()) > _LONGEST_TEXT for part in parts) else parts


def _wrong_then_right(context: Context, said: Utterance) -> list[Span]:
    """ "No, not Bats, Cats" has nothing between the wrong card and the right one."""
    cards = context.expectation.cards
    cuts = ((context.card(said.cut(0, n), cards, numbers=False), n) for n in range(1, len(said)))
    score, length = max(((choice.score, n) for choice, n in cuts if choice), default=(0, 0))
    right = said.cut(length + said.cut(length).opening(context.lexicon.phrases("but")))
    found = [Span(Slot.CARD, said.cut(0, length).written), Span(Slot.ITEM, right.written)]
    return [span for span in found if span.text] if score >= SURE else []
