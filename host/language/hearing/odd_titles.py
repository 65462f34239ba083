"""Whisper is sure of everyday talk. What it makes of an odd title may read like talk too."""

import math

from host.dialogue.expectation import Ask
from host.dialogue.meanings import NoMeaning, Scores
from host.dialogue.requests import Slot
from host.evidence import Hypothesis
from host.language.context import DOUBTFUL, Context
from host.language.filling.requests import meanings_of
from host.language.spans import Span
from host.language.understanding import is_a_murmur

_LONGEST = 4  # words
_UNSURE = 2.5  # of log-probability: a transcript this unlikely is wrong two times in three


def or_an_odd_title(heard: Hypothesis, scores: Scores, context: Context) -> Scores:
    """At most enough for a question, and only straight after the host's last word or a card."""
    asked, said = context.expectation, context.lexicon.split(heard.text)
    is_due = asked.ask is Ask.ITEMS and all(turn.taken_up for turn in asked.turns[-1:])
    is_meant = any(p > 0.5 for meaning, p in scores.items() if not isinstance(meaning, NoMeaning))
    if not is_due or is_a_murmur(context, said) or is_meant or len(said) > _LONGEST:
        return scores
    (title,) = meanings_of("items", [Span(Slot.ITEM, heard.text.strip(" .!?,"))], context)
    read = scores.get(title, 0)
    chance = min(DOUBTFUL, 1 - (1 - read) * math.exp(min(0, heard.score) / _UNSURE))
    return {m: p * (1 - chance) / (1 - read) for m, p in scores.items()} | {title: chance}
