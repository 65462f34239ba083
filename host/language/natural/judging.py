"""How sure the host is of what an ordinary sentence means, given how much the table is talking."""

from collections import defaultdict
from dataclasses import replace

from host.dialogue.expectation import CHATTING, MOST_CHATTER, Ask
from host.dialogue.meanings import Command, Departure, Meaning, PlayCard, SayRanks
from host.language.natural.classifier import TALK
from host.language.natural.labels import Stake, stake_in
from host.language.natural.meanings import meanings_of
from host.language.natural.parsed import Parsed
from host.language.reading import Reading, Verdict

_WORTH_READING = 0.03  # a label's probability
_LIKE_A_PLAY = 0.12  # enough to ask which card an unknown name describes
_A_TRY = 0.7  # at a move whose card or rank is missing
# What the odds of talk are multiplied by. The examples have far more near misses than a table does.
_WHEN_ADDRESSED, _WHEN_ASKED, _USUALLY, _WHEN_CHATTING, _WHEN_DEEP_IN_TALK = (
    0.03,
    0.15,
    0.45,
    4.0,
    12.0,
)
_OFF_TOPIC, _A_WORD_MORE, _BRIEF = 5.0, 2.2, 8
_LONE_WORD = 500.0  # the templates have those that mean anything
_ASK_AMID_TALK = 0.6
_MOVES = {Ask.CARD: "play", Ask.RANK: "rank"}


def judge(parsed: Parsed, addressed: bool) -> Reading:
    """As it stands, or else with a common word or a description taken for a card."""
    reading = _judged(parsed.without_guesses(), addressed)
    expectation = parsed.context.expectation
    if reading.options or expectation.chatter >= CHATTING:
        return reading
    named = any(card in expectation.cards for one in parsed.mentions for card in one.cards)
    is_a_play = expectation.ask is Ask.CARD and (
        parsed.labels["play"] >= _LIKE_A_PLAY or parsed.is_a_noun_phrase
    )
    guess = parsed.with_description(expectation.cards) if is_a_play and not named else parsed
    guessed = _judged(guess, addressed) if guess else reading
    return (
        guessed
        if guessed.options and isinstance(guessed.options[0], PlayCard | SayRanks)
        else reading
    )


def weighed(parsed: Parsed, addressed: bool = False) -> dict[str, float]:
    """The labels' probabilities, at this table and this moment."""
    labels = dict(parsed.labels)
    labels[TALK] *= _WHEN_ADDRESSED if addressed else _talkativeness(parsed)
    return {label: odds / sum(labels.values()) for label, odds in labels.items()}


def _talkativeness(parsed: Parsed) -> float:
    """A linear model grows surer with every word, and people are brief with a host."""
    expectation = parsed.context.expectation
    on_topic = any(one.cards or one.player for one in parsed.mentions if not one.is_guess)
    rambling = max(0, len(parsed.tokens) - _BRIEF - _BRIEF * on_topic)
    if expectation.chatter >= CHATTING:
        odds = _WHEN_DEEP_IN_TALK if expectation.chatter >= MOST_CHATTER else _WHEN_CHATTING
        return odds * (1 if on_topic else _OFF_TOPIC) * _A_WORD_MORE ** (2 * rambling)
    odds = _WHEN_ASKED if Command.NO in expectation.likely_answers else _USUALLY
    lone_word = len(parsed.tokens) == 1 and odds == _USUALLY and not parsed.mentions
    return odds * _A_WORD_MORE ** max(0, rambling - 3) * (_LONE_WORD if lone_word else 1)


def _judged(parsed: Parsed, addressed: bool) -> Reading:
    labels = weighed(parsed, addressed)
    likely = sorted((n for n in labels if labels[n] >= _WORTH_READING), key=lambda n: -labels[n])
    found = {label: meanings_of(label, parsed) for label in likely}
    support: defaultdict[Meaning, float] = defaultdict(float)
    for label, (options, _) in found.items():
        for meaning in options[:1]:
            support[meaning] += labels[label]
    move = _MOVES.get(parsed.context.expectation.ask, "")
    if not support:
        return Reading(near_miss=labels.get(move, 0) >= _A_TRY)
    best = max(support, key=support.__getitem__)
    label = next(label for label, (options, _) in found.items() if best in options[:1])
    options, beyond_doubt = found[label]
    stake = stake_in(label)
    act, ask = stake.value
    certainty = support[best]
    if stake is Stake.A_QUESTION_FOLLOWS and isinstance(best, Departure):
        certainty += labels["step_out"]
    elif act == ask:  # which of two kinds of answer is wanted matters less than that one is
        kindred = (n for n in likely if found[n][0] and stake_in(n) is stake)
        certainty = min(sum(labels[n] for n in kindred), 2 * certainty)
    ask = max(ask, _ASK_AMID_TALK) if parsed.context.expectation.ask.free_talk else ask
    if certainty < ask * (0.6 if addressed else 1):
        return Reading(near_miss=labels.get(move, 0) >= _A_TRY)
    verdict = Verdict.ACT if certainty >= act and beyond_doubt else Verdict.CONFIRM
    return replace(Reading(verdict, tuple(options)), certainty=certainty)
