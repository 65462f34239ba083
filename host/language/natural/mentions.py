"""Finding the cards, ranks and players that a sentence names, wherever in it they are."""

from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from rapidfuzz import fuzz, process

from host.dialogue.expectation import Ask
from host.dialogue.meanings import CardRef
from host.language.choosing import Context
from host.language.lexicon import Lexicon
from host.language.natural.features import Token, stand_ins_for
from host.language.similarity import EXACT, SAME_SOUND, SURE, is_telling, similarity
from host.language.templates import Templates
from host.language.utterance import Utterance, Words

_LONGEST = 9  # words
_WORTH_A_LOOK = 68  # of 100, by sound
_ROUGHLY = 76.0  # enough for words that are no common ones
_PART = 90.0  # a telling part of a title
_COMMON_PART = 78.0  # which could as well be part of the sentence
_BY_PLACE = 99.0  # which outranks the rank that the same words could be
_LIKELY = 3.0  # for being among the cards that were asked about


@dataclass(frozen=True)
class Mention:
    kind: str
    start: int
    end: int
    score: float = EXACT
    cards: tuple[CardRef, ...] = ()  # several, if it fits them equally
    rank: int = 0
    player: str = ""

    @property
    def is_guess(self) -> bool:
        return self.score in (_COMMON_PART, _BY_PLACE)


def mentions_in(context: Context, said: Utterance, common: Container[str]) -> list[Mention]:
    """In order. Where two overlap, the one that accounts better for more of the words wins."""
    found = [*_cards(context, said, common), *_numbered(context, said), *_players(context, said)]
    found += ranks_in(context, said)
    likely = (*context.expectation.cards, *context.expectation.in_play)

    def merit(one: Mention) -> float:
        is_likely = not one.cards or one.cards[0] in likely
        return one.score + _LIKELY * is_likely + 2 * (one.end - one.start)

    kept: list[Mention] = []
    for one in sorted(found, key=merit, reverse=True):
        clash = next((k for k in kept if one.start < k.end and k.start < one.end), None)
        if clash is None:
            kept.append(one)
        elif one.cards and (one.start, one.end, merit(one)) == (
            clash.start,
            clash.end,
            merit(clash),
        ):
            cards = tuple(dict.fromkeys((*clash.cards, *one.cards)))
            kept[kept.index(clash)] = Mention("card", one.start, one.end, one.score, cards)
    return _joined(sorted(kept, key=lambda one: one.start), context.lexicon, said)


def ranks_in(context: Context, said: Utterance) -> Iterator[Mention]:
    """A sound-alike, such as "for", counts only where no other word would."""
    place, found = 0, False
    phrases = _rank_phrases(context.lexicon, context.templates, ("rank", "place", "rank_in_words"))
    while place < len(said):
        length = said.cut(place).opening(phrases)
        if length and not _is_no_rank(context.lexicon, said, place):
            rank, end = phrases[said.words[place : place + length]], place + length
            # In "second favorite" and "top one", the last word only says what is being counted.
            counted = said.cut(end).opening(context.lexicon.phrases("after_a_place"))
            is_place = said.words[place:end] not in context.lexicon.phrases("number_words")
            length += counted if is_place else 0
            found = True
            yield Mention("rank", place, place + length, rank=rank)
        place += length or 1
    alike = _rank_phrases(context.lexicon, context.templates, ("loose_rank",))
    announced = said.cut(0, -1).closing(context.lexicon.phrases("before_a_rank"))
    if not found and announced and said.words[-1:] in alike and context.expectation.ranks:
        yield Mention("rank", len(said) - 1, len(said), _ROUGHLY, rank=alike[said.words[-1:]])


def _is_no_rank(lexicon: Lexicon, said: Utterance, place: int) -> bool:
    """The five of 45, or the one of "that one"."""
    if said.spans.count(said.spans[place]) > 1 or said.cut(0, place).closing(
        lexicon.phrases("tens")
    ):
        return True
    pairs = said.words[max(0, place - 1) : place + 1], said.words[place : place + 2]
    return not lexicon.phrases("not_ranks").isdisjoint(pairs)


def tokens_of(context: Context, said: Utterance, mentions: Iterable[Mention]) -> list[Token]:
    """The words, with a plain stand-in for each mention."""
    starts = {mention.start: mention for mention in mentions}
    named: dict[str, list[object]] = {"card": [], "player": []}
    tokens, place = [], 0
    while place < len(said):
        word, written = said.words[place], said.source[slice(*said.spans[place])]
        if mention := starts.get(place):
            word = shown = _stand_in(context, said, mention, named)
        else:
            raw = written.lower().replace("\u2019", "'")
            shown = raw if raw.replace("'", "") == word else word
        end, kind = (mention.end, mention.kind) if mention else (place + 1, "")
        tokens.append(Token(word, shown, place, end, written[:1].isupper(), kind))
        place = end
    return tokens


def _stand_in(
    context: Context, said: Utterance, mention: Mention, named: dict[str, list[object]]
) -> str:
    stand_ins, words = context.templates.stand_ins, said.words[mention.start : mention.end]
    if mention.kind == "rank":
        if len(words) > 1 and not context.lexicon.is_in("number_words", words[0]):
            words = words[-1:]
        spelt = stand_ins.get("rank", ["rank"])[0]
        is_plain = words in context.lexicon.phrases("number_words") and mention.rank != 1
        return spelt if is_plain or mention.score < SURE else " ".join(words)
    known, thing = named[mention.kind], mention.cards or mention.player
    known += [] if thing in known else [thing]
    word = stand_ins_for(mention.kind, known.index(thing), stand_ins)
    written = said.cut(mention.start, mention.end).written.rstrip(".,!?")
    return f"{word}'s" if written.endswith(("'s", "\u2019s")) and mention.player else word


@lru_cache(maxsize=8)
def _rank_phrases(lexicon: Lexicon, templates: Templates, lists: Words) -> dict[Words, int]:
    entries = (entry for name in lists for entry in templates.lists.get(name, {}).items())
    return {lexicon.split(phrase).words: int(rank) for rank, ways in entries for phrase in ways}


def _numbered(context: Context, said: Utterance) -> Iterator[Mention]:
    """ "Card two" can only be a card, while "the first one" may be anything."""
    lexicon, hand = context.lexicon, context.expectation.cards
    numbers = context.templates.last_words("number", "ordinal")
    for start, end in _spans(len(said), longest=3) if context.expectation.ask is Ask.CARD else ():
        words = said.cut(start, end)
        choice = len(words) > 1 and numbers & {*words.words} and context.by_number(words, hand)
        if choice and choice.card in hand:
            marked = any(lexicon.is_in("list_markers", word) for word in words.words)
            yield Mention("card", start, end, EXACT if marked else _BY_PLACE, choice.cards)


def _players(context: Context, said: Utterance) -> Iterator[Mention]:
    for start, end in _spans(len(said), longest=3) if context.expectation.players else ():
        words = said.cut(start, end)
        is_word = context.lexicon.is_in("small_words", words.words[0])
        if not is_word and (player := context.player(words, at_least=SAME_SOUND - 1)):
            yield Mention("player", start, end, SAME_SOUND, player=player)


def _cards(context: Context, said: Utterance, common: Container[str]) -> Iterator[Mention]:
    expectation, lexicon = context.expectation, context.lexicon
    cards = (*expectation.cards, *expectation.other_cards, *expectation.in_play)
    names = [(card, *name) for card in dict.fromkeys(cards) for name in _names(lexicon, card)]
    spans = list(_spans(len(said), _LONGEST))
    if not names:
        return
    heard = [lexicon.sound(said.words[start:end]) for start, end in spans]
    close = process.cdist(heard, [sound for *_, sound in names], scorer=fuzz.ratio) >= _WORTH_A_LOOK
    for row, column in zip(*close.nonzero(), strict=True):
        (start, end), (card, name, is_whole, _) = spans[row], names[column]
        if score := _score(lexicon, said.cut(start, end), name, is_whole, common):
            yield Mention("card", start, end, score, (card,))


def _score(
    lexicon: Lexicon, said: Utterance, name: Words, is_whole: bool, common: Container[str]
) -> float:
    words, score = said.words, similarity(lexicon, said.words, name)
    ordinary = all(word in common for word in words)
    if not is_telling(lexicon, words):  # "Up" and "It" are titles only with their capitals
        inside = said.spans[0][0] > 0 and said.written[:1].isupper() and len(said.written) > 1
        return score if is_whole and score == EXACT and inside else 0
    edges = (word for word in (words[0], words[-1]) if word not in name)
    if score < SAME_SOUND and any(lexicon.is_in("small_words", word) for word in edges):
        return 0
    if not is_whole:
        return (
            (_COMMON_PART if ordinary else _PART) if score >= (_PART if ordinary else SURE) else 0
        )
    if ordinary:
        return score if score == EXACT else min(score, SURE - 1) if score >= _PART else 0
    return score if score >= _ROUGHLY else 0


@lru_cache(maxsize=256)
def _names(lexicon: Lexicon, card: CardRef) -> list[tuple[Words, bool, str]]:
    """Each way to say the card, and each telling part of those, with its sound."""
    wholes = [form for title in (card.item, card.said_as) for form in lexicon.forms(title)]
    wholes += [form[1:] for form in wholes if form[1:] and lexicon.is_in("articles", form[0])]
    parts = (form[start:end] for form in wholes for start, end in _spans(len(form), 4))
    telling = (
        part
        for part in parts
        if is_telling(lexicon, part[:1]) and not lexicon.is_in("small_words", part[-1])
    )
    names = dict.fromkeys(telling, False) | dict.fromkeys(wholes, True)
    return [(name, is_whole, lexicon.sound(name)) for name, is_whole in names.items()]


def _joined(mentions: Sequence[Mention], lexicon: Lexicon, said: Utterance) -> list[Mention]:
    """ "Chips and fish" names one card once, and beyond doubt."""
    joined: list[Mention] = []
    for one in mentions:
        last = joined[-1] if joined else None
        shared = tuple(card for card in one.cards if last and card in last.cards)
        between = said.words[last.end : one.start] if last else ()
        linked = len(between) <= 2 and all(lexicon.is_in("small_words", word) for word in between)
        if last and shared and linked and max(one.score, last.score) <= _PART:
            joined[-1] = Mention("card", last.start, one.end, _PART, shared)
        else:
            joined.append(one)
    return joined


def _spans(count: int, longest: int) -> Iterator[tuple[int, int]]:
    return ((i, j) for i in range(count) for j in range(i + 1, min(count, i + longest) + 1))
