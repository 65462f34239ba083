"""Whether a card that was dictated once, and perhaps misspelt, can be played by its real name."""

import itertools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from host.audio.samples import Clip
from host.bench.corpus import Voices, percent, phrases
from host.dialogue.expectation import Ask, Expectation
from host.dialogue.meanings import Dictate, PlayCard
from host.dialogue.policy import Verdict, decision_on
from host.language.language import Language
from host.recognition.recogniser import Recogniser
from host.session.voice.recordings import hear_clip
from host.text import identity

_SLOWER = 0.96  # the card is played a little slower and lower, so never by the very same sound


@dataclass(frozen=True)
class Attempt:
    item: str
    stored: str | None  # None: the dictation did not give one card
    played: Verdict  # IGNORE also where some other card came of it


def measure_dictation(
    recogniser: Recogniser, language: Language, voices: Voices
) -> dict[str, float]:
    """The host is told each theme but given no examples, as with a theme of the table's own."""
    results = list(trials(recogniser, language, voices))
    return {
        "items": len(results),
        "voices": len(voices),
        "spelt_right": percent(identity(t.stored or "") == identity(t.item) for t in results),
        "playable": percent(t.played is not Verdict.IGNORE for t in results),
        "played_unasked": percent(t.played is Verdict.ACT for t in results),
    }


def trials(recogniser: Recogniser, language: Language, voices: Voices) -> Iterator[Attempt]:
    speakers = itertools.cycle(voices.values())
    for theme, hands in phrases(language)["dictation"].items():
        for items in hands:
            yield from _hand(recogniser, language, next(speakers), theme, items)


def _hand(
    recogniser: Recogniser,
    language: Language,
    speak: Callable[[str], Clip],
    theme: str,
    items: Sequence[str],
) -> Iterator[Attempt]:
    stored = [_dictated(recogniser, language, speak(f"{item}."), theme) for item in items]
    hand = Expectation.for_card([card or "" for card in stored])
    for item, card in zip(items, hand.cards, strict=True):
        again = speak(item)
        slower = Clip(again.samples, round(again.rate * _SLOWER))
        decision = decision_on(hear_clip(recogniser, language, slower, hand), hand)
        right = card.item and decision.options[:1] == (PlayCard(card),)
        yield Attempt(item, card.item or None, decision.verdict if right else Verdict.IGNORE)


def _dictated(recogniser: Recogniser, language: Language, clip: Clip, theme: str) -> str | None:
    asked = Expectation(Ask.ITEMS, theme=theme)
    match decision_on(hear_clip(recogniser, language, clip, asked), asked).options[:1]:
        case (Dictate((item,)),):
            return item
    return None
