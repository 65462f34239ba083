"""Answers to "Troll 2, or Troll Hunter?". Whatever tells the options apart is enough."""

from host.dialogue.meanings import (
    CardRef,
    ChangeTheme,
    Departure,
    Instead,
    Meaning,
    PlayCard,
    ReverseHand,
    SayRanks,
)
from host.language.context import Context
from host.language.text.similarity import SAME_SOUND, title_score
from host.language.text.utterance import Utterance


def read_choice(context: Context, said: Utterance) -> Meaning | None:
    choices = context.expectation.choices
    people = {c.player: c for c in choices if isinstance(c, Departure | ChangeTheme | ReverseHand)}
    if len(people) > 1 and (chosen := people.get(context.player(said))):
        return chosen
    offered = {card: choice for choice in choices if (card := _card_in(choice))}
    if len(offered) < 2:
        return None
    for match in context.templates.match(said, "card_number"):
        if (place := match.numbers.get("ordinal")) and place <= len(choices):
            return choices[place - 1 if place > 0 else place]
    lexicon, holder = context.lexicon, context.player(said)
    for fitting in (
        [card for card in offered if title_score(lexicon, said.words, card.item) > SAME_SOUND],
        [card for card in offered if set(said.words) <= set(lexicon.split(card.item).words)],
        [card for card in offered if card.holder == holder],
    ):
        if len(fitting) == 1:
            return offered[fitting[0]]
    return None


def _card_in(choice: Meaning) -> CardRef | None:
    match choice:
        case PlayCard(card) | Instead(PlayCard(card)):
            return card
        case SayRanks((claim,)):
            return claim.card
    return None
