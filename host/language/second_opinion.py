"""When a template's reading stands, and when the classifier is asked."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from host.dialogue.expectation import MOST_CHATTER, Ask
from host.dialogue.meanings import AddPlayers, Command, Dictate, Insist, OfferTheme, SayRanks
from host.language.candidates import Candidate, Tier
from host.language.choosing import Context
from host.language.natural.labels import situation_at
from host.language.reading import Reading, Verdict
from host.language.similarity import SURE
from host.language.utterance import Utterance

if TYPE_CHECKING:
    from host.language.natural.classifier import Classifier

Classifying = Callable[[], "Classifier | None"]  # it takes a moment to load

_SURELY_TALK = 0.9


def second_opinion(
    context: Context, classifying: Classifying, said: Utterance, found: Candidate, addressed: bool
) -> Reading:
    reading = found.reading
    if not _stands(context, said, found) and (classifier := classifying()):
        reading = _classified(context, classifier, said, found, addressed)
    return (
        replace(reading, verdict=Verdict.CONFIRM)
        if _is_offhand(context, said, reading)
        else reading
    )


def _stands(context: Context, said: Utterance, found: Candidate) -> bool:
    """A template is the fast, certain path, unless it takes any words or the talk is thick."""
    expectation, reading = context.expectation, found.reading
    if expectation.ask is Ask.SPELLING or found.tier >= Tier.TITLE:
        return True
    if not reading.options and found.tier is Tier.TEMPLATE:
        return expectation.ask.open_ended  # a change to a card that is not there is no new card
    if not reading.options or isinstance(reading.options[0], AddPlayers | Dictate | OfferTheme):
        return False
    if expectation.chatter >= MOST_CHATTER:
        return said.words in context.lexicon.phrases("watchwords")
    return reading.verdict is Verdict.ACT or found.score >= SURE or len(said) < 3


def _classified(
    context: Context, classifier: "Classifier", said: Utterance, found: Candidate, addressed: bool
) -> Reading:
    from host.language.natural import free_text, judging
    from host.language.natural.classifier import TALK
    from host.language.natural.parsed import Parsed

    by_template, situation = found.reading, situation_at(context.expectation.ask)
    parsed = Parsed.of(context, classifier, said)
    if free_text.is_free_text(situation, by_template):
        return free_text.reconsider(parsed, situation, by_template, addressed)
    natural = judging.judge(parsed, addressed)
    if not by_template.options:
        is_talk = judging.weighed(parsed, addressed)[TALK] > _SURELY_TALK and len(said) > 2
        is_try = natural.near_miss or (by_template.near_miss and not is_talk)
        return natural if natural.options else Reading(near_miss=is_try)
    if natural.options[:1] == by_template.options[:1]:
        return max(by_template, natural, key=lambda reading: reading.verdict)
    if natural.verdict is Verdict.ACT and by_template.verdict is not Verdict.ACT:
        return natural
    if context.expectation.chatter < MOST_CHATTER:
        return by_template
    is_talk = judging.weighed(parsed)[TALK] > _SURELY_TALK and not parsed.mentions
    return Reading() if is_talk else replace(by_template, verdict=Verdict.CONFIRM)


def _is_offhand(context: Context, said: Utterance, reading: Reading) -> bool:
    """Amid talk, "yeah" and "two" are said to friends far more often than to the host."""
    expectation, firm = context.expectation, context.lexicon.phrases("firm_yes")
    match reading.options[:1]:
        case (Command.YES | Command.NO,):
            unasked = isinstance(expectation.offer, Insist) and not expectation.choices
            offhand = said.words not in firm and bool(firm)
            return offhand and (expectation.needs_a_firm_yes or (unasked and len(said) < 2))
        case (Command.NEXT | Command.DONE | Command.RESUME,) if expectation.chatter >= MOST_CHATTER:
            watchwords = context.lexicon.phrases("watchwords")
            return bool(firm) and not any(said.cut(n).opening(watchwords) for n in range(len(said)))
        case (SayRanks(claims),):
            bare = not any(claim.card or claim.player for claim in claims)
            return expectation.chatter >= MOST_CHATTER and bare and not expectation.choices
    return False
