"""Labelled speech for the benchmarks: recordings in a folder, or synthetic."""

import itertools
import random
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from host.audio.samples import SPEECH_RATE, Clip, Samples
from host.dialogue.expectation import Expectation
from host.errors import BadInputError
from host.language.language import Language
from host.simulation.corpus import read_corpus
from host.simulation.distortion import in_a_crowd, padded, scrap
from host.storage.yaml_reader import read_mapping

Voices = Mapping[str, Callable[[str], Clip]]

_HAND = 6
_RANKS = range(6)


@dataclass(frozen=True)
class Sample:
    group: str
    clip: Clip
    expectation: Expectation
    truth: str | int | None  # None: table talk


def phrases(language: Language) -> Any:
    by_language = read_mapping(Path(__file__).with_suffix(".yaml"))
    if language.code not in by_language:
        raise BadInputError(f"The benchmark has no phrases in the language {language.code!r}.")
    return by_language[language.code]


def recorded(folder: Path) -> list[Sample]:
    """The clips in `manifest.csv`. A group's name starts with what it holds: card, rank or talk."""
    recordings = read_corpus(folder)
    items = sorted({recording.truth for recording in recordings if recording.kind == "card"})
    samples = []
    for group, truth, clip in ((r.group, r.truth, r.clip) for r in recordings):
        if group.startswith("card"):
            samples.append(Sample(group, clip, _hand_around(truth, items), truth))
        elif group.startswith("rank"):
            samples.append(Sample(group, clip, Expectation.for_rank(), int(truth)))
        else:
            samples += _talk(group, clip, items[:_HAND])
    return samples


def synthetic(language: Language, voices: Voices) -> list[Sample]:
    """The same groups as a recorded corpus would have, with the voices taking turns."""
    script = phrases(language)
    speakers = itertools.cycle(voices.values())
    chance = random.Random(0)

    def say(text: str) -> Samples:
        """A little higher or lower, so that no two clips are the same."""
        clip = next(speakers)(text)
        return (
            Clip(clip.samples, round(clip.rate * chance.uniform(0.92, 1.1))).at(SPEECH_RATE).samples
        )

    hands = itertools.cycle(script["hands"])
    talk = [
        (hand, say(line.format(item=chance.choice(hand))))
        for line, hand in zip(script["talk"], hands, strict=False)
    ]
    carriers = itertools.cycle(script["carriers"])
    moves: list[tuple[str, Samples, Expectation, str | int | None]] = [
        ("card", say(next(carriers).format(item=item)), Expectation.for_card(hand), item)
        for hand in script["hands"]
        for item in hand
    ]
    moves += [
        ("rank", say(f"{language.spoken_form(str(rank))}."), Expectation.for_rank(), rank)
        for rank in sorted([*_RANKS] * 6)
    ]
    short = Expectation.for_card(script["short_hand"])
    words = sorted([*script["short_hand"] * 10, *script["short_words"] * 4])
    moves += [
        ("word", say(f"{w}."), short, w if w in script["short_hand"] else None) for w in words
    ]
    samples = []
    for kind, speech, expectation, truth in moves:
        noisy = in_a_crowd(speech, [sentence for _, sentence in talk], chance)
        samples.append(Sample(f"{kind}-quiet", padded(speech), expectation, truth))
        samples.append(Sample(f"{kind}-babble", noisy, expectation, truth))
    for hand, sentence in talk:
        samples += _talk("talk-sentence", padded(sentence), hand)
        samples += _talk("talk-scrap", padded(scrap(sentence, chance)), hand)
    return samples


def percent(outcomes: Iterable[bool]) -> float:
    counted = list(outcomes)
    return round(100 * sum(counted) / max(len(counted), 1), 1)


def _talk(group: str, clip: Clip, hand: list[str]) -> Iterator[Sample]:
    if hand:
        yield Sample(f"{group} as card", clip, Expectation.for_card(hand), None)
    yield Sample(f"{group} as rank", clip, Expectation.for_rank(), None)


def _hand_around(truth: str, items: list[str]) -> Expectation:
    start = min(items.index(truth) // _HAND * _HAND, max(0, len(items) - _HAND))
    return Expectation.for_card(items[start : start + _HAND])
