"""Act, ask or ignore. Every verdict is made here, as the one that is expected to cost least."""

from dataclasses import dataclass, replace
from enum import IntEnum, StrEnum

from host.dialogue import costs, requests
from host.dialogue.attention import Attention
from host.dialogue.costs import Cost
from host.dialogue.events import Heard
from host.dialogue.expectation import Ask, Expectation, PastTurn
from host.dialogue.meanings import (
    Command,
    Instead,
    Meaning,
    NoMeaning,
    PlayCard,
    SayRanks,
    Scores,
)

_QUESTION = 1.0  # the unit of cost
_MOST_OFFERED = 3
_CLOSE = 3  # an option is offered beside the best if it is at most this many times less likely
_PLAINLY = 0.85  # the chance of being spoken to, from which silence would be rude
_A_TRY = 0.3  # and from which it counts towards a hint
_DOUBT_ALONE = 0.3  # what the odds of talk are multiplied by, with nobody else to talk to


class Verdict(IntEnum):
    IGNORE = 0
    CONFIRM = 1
    ACT = 2


class Reason(StrEnum):
    SURE = "likely enough for what a mistake would cost"
    OWED = "some reply is due, and this is the likeliest"
    DOUBTFUL = "likely, but a mistake would cost more than a question"
    CLOSE = "too close to call"
    TALK = "table talk"
    ELSEWHERE = "not likely enough while the table talks among itself"
    MISSED = "perhaps a try at an answer"
    UNCLEAR = "meant for the host, which did not make it out"
    UNKNOWN = "meant for the host, which has no such request"


@dataclass(frozen=True)
class Decision:
    verdict: Verdict
    reason: Reason
    options: tuple[Meaning, ...] = ()  # best first; several only when they are too close to call
    chance: float = 0.0  # of the likeliest meaning

    @property
    def value(self) -> str | int | None:
        """The item or the single rank that the best option names, if it names one."""
        match self.options[:1]:
            case (PlayCard(card),):
                return card.item
            case (SayRanks((claim,)),):
                return claim.rank
        return None


def decide(scores: Scores, attention: Attention, question: Expectation) -> Decision:
    ranked = sorted(scores, key=lambda each: -scores[each])
    meanings = [each for each in ranked if not isinstance(each, NoMeaning)]
    cost = _cost(meanings[0], question) if meanings else costs.MOVE
    chances = _weighed(scores, _DOUBT_ALONE if question.alone else attention.doubt**cost.wariness)
    if not meanings:
        return Decision(Verdict.IGNORE, _why_not(chances, scores, question))
    best = meanings[0]
    options = [m for m in meanings if _are_rivals(best, m) and chances[m] * _CLOSE >= chances[best]]
    options = options[:_MOST_OFFERED] or [best]
    chance, any_option = chances[best], sum(chances[option] for option in options)
    losses = {Verdict.ACT: (1 - chance) * cost.wrong, Verdict.IGNORE: any_option * cost.missed}
    if cost.worth_asking:
        losses[Verdict.CONFIRM] = _QUESTION
    match min(losses, key=losses.__getitem__):
        case Verdict.ACT:
            return Decision(Verdict.ACT, Reason.SURE, (best,), chance)
        case Verdict.CONFIRM:
            reason = Reason.CLOSE if len(options) > 1 else Reason.DOUBTFUL
            return Decision(Verdict.CONFIRM, reason, tuple(options), chance)
    reason = _why_not(chances, scores, question)
    if reason is Reason.UNCLEAR and chance == max(chances.values()):
        owed = Verdict.CONFIRM if cost.worth_asking else Verdict.ACT
        return Decision(owed, Reason.OWED, (best,), chance)
    return Decision(Verdict.IGNORE, reason, chance=chance)


def decision_on(heard: Heard, question: Expectation) -> Decision:
    """Whoever says a thing twice is given a hearing, unless it is only "yeah"."""
    again = PastTurn(heard.text, taken_up=False) in question.turns[-1:]
    is_murmur = sum(heard.scores.get(reply, 0) for reply in (Command.YES, Command.NO)) > _A_TRY
    is_heeded = again and heard.text and not is_murmur
    return decide(heard.scores, Attention() if is_heeded else question.attention, question)


def _weighed(scores: Scores, doubt: float) -> Scores:
    odds = {m: p * (doubt if m is NoMeaning.TALK else 1) for m, p in scores.items()}
    total = sum(odds.values())
    return {meaning: each / total for meaning, each in odds.items()}


def _cost(meaning: Meaning, question: Expectation) -> Cost:
    cost = requests.row_for(meaning, question.ask).cost
    if question.choices == (meaning,) and cost.worth_asking:
        return costs.SAID_AGAIN
    if question.choices and meaning in (Command.YES, Command.NO):
        is_grave = meaning is Command.YES and requests.is_grave(question.choices[0])
        return replace(costs.REPLY, wrong=costs.MOVE.wrong) if is_grave else costs.REPLY
    if question.last_card and isinstance(meaning, PlayCard):
        return costs.LAST_CARD
    if isinstance(meaning, SayRanks) and meaning.claims[1:] and cost == costs.RANK:
        cost = costs.MOVE  # a slip would land on several cards
    if question.tells_leftovers(meaning):
        cost = costs.RANK
    if question.ask.free_talk and not question.alone:
        if cost == costs.MOVE:
            is_next = meaning is Command.NEXT and question.ask is Ask.NEXT
            cost = costs.MOVING_ON if is_next else costs.MOVE_AMID_TALK
        return replace(cost, missed=min(cost.missed, costs.MISSED_AMID_TALK))
    return cost


def _are_rivals(one: Meaning, other: Meaning) -> bool:
    """Whether one short question can tell them apart, as it can two cards."""
    match one, other:
        case (PlayCard(), PlayCard()) | (Instead(PlayCard()), Instead(PlayCard())):
            return True
        case SayRanks((first,)), SayRanks((second,)):
            return first.rank == second.rank and None not in (first.card, second.card)
    return False


def _why_not(chances: Scores, scores: Scores, question: Expectation) -> Reason:
    unclear, unknown = (chances.get(kind, 0) for kind in (NoMeaning.UNCLEAR, NoMeaning.UNKNOWN))
    talk = chances.get(NoMeaning.TALK, 0)
    if unknown > talk and unknown == max(chances.values()):
        return Reason.UNKNOWN
    if 1 - talk >= _PLAINLY:
        return Reason.UNCLEAR
    if unclear >= _A_TRY and not question.ask.free_talk:
        return Reason.MISSED
    return Reason.TALK if scores.get(NoMeaning.TALK, 0) > 0.5 else Reason.ELSEWHERE
