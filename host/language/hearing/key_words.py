"""The words of a sentence that say which card or rank it is, and how surely they were heard."""

import math
from collections.abc import Iterator

from host.dialogue.meanings import Instead, Meaning, PlayCard, SayRanks
from host.evidence import Hypothesis
from host.language.context import Context


def key_words(text: str, meaning: Meaning, context: Context) -> set[str]:
    return {*context.lexicon.split(text).words} & _telling(meaning, context)


def cues(one: Hypothesis, meaning: Meaning, context: Context) -> Iterator[tuple[str, float]]:
    scored = zip(one.text.split(), one.word_scores, strict=False)
    if scores := [score for word, score in scored if key_words(word, meaning, context)]:
        yield "keyed", 1
        yield "key_sure", sum(map(math.exp, scores)) / len(scores)


def _telling(meaning: Meaning, context: Context) -> set[str]:
    lexicon, lists = context.lexicon, context.templates.lists
    match meaning:
        case Instead(meant):
            return _telling(meant, context)
        case PlayCard(card):
            texts = [card.said_as or card.item]
        case SayRanks((claim,)):
            kinds = (lists.get(kind, {}) for kind in ("rank", "place"))
            texts = [text for kind in kinds for text in kind.get(str(claim.rank), ())]
        case _:
            texts = []
    words = (word for text in texts for word in lexicon.split(text).words)
    return {word for word in words if not lexicon.is_in("small_words", word)}
