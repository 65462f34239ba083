"""Labelled speech for the benchmarks: recordings in a folder, or synthetic."""

import csv
import itertools
import random
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from host.audio.samples import SPEECH_RATE, Clip, Samples, power
from host.dialogue.expectation import Expectation
from host.errors import BadFileError, BadInputError
from host.language.language import Language
from host.session.voice.recordings import read_recording

Voices = Mapping[str, Callable[[str], Clip]]

_HAND = 6
_RANKS = range(6)
_MARGIN = 0.2  # seconds before and after synthetic speech
_CROWD = 6
_CROWD_POWER = 0.1  # 10 dB below the player


@dataclass(frozen=True)
class Sample:
    group: str
    clip: Clip
    expectation: Expectation
    truth: str | int | None  # None: table talk


def phrases(language: Language) -> Any:
    by_language = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())
    if language.code not in by_language:
        raise BadInputError(f"The benchmark has no phrases in the language {language.code!r}.")
    return by_language[language.code]


def recorded(folder: Path) -> list[Sample]:
    """The clips in `manifest.csv`. A group's name starts with what it holds: card, rank or talk."""
    rows = _manifest(folder / "manifest.csv")
    items = sorted({truth for _, group, truth in rows if group.startswith("card")})
    samples = []
    for file, group, truth in rows:
        clip = read_recording(folder / file).at(SPEECH_RATE)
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
        return next(speakers)(text).at(SPEECH_RATE).samples

    hands = itertools.cycle(script["hands"])
    talk = [
        (hand, say(line.format(item=chance.choice(hand))))
        for line, hand in zip(script["talk"], hands, strict=False)
    ]
    carriers = itertools.cycle(script["carriers"])
    moves: list[tuple[str, Samples, Expectation, str | int]] = [
        ("card", say(next(carriers).format(item=item)), Expectation.for_card(hand), item)
        for hand in script["hands"]
        for item in hand
    ]
    moves += [
        ("rank", say(f"{language.spoken_form(str(rank))}."), Expectation.for_rank(), rank)
        for rank in [*_RANKS] * 4
    ]
    samples = []
    for kind, speech, expectation, truth in moves:
        noisy = in_a_crowd(speech, [sentence for _, sentence in talk], chance)
        samples.append(Sample(f"{kind}-quiet", _padded(speech), expectation, truth))
        samples.append(Sample(f"{kind}-babble", noisy, expectation, truth))
    for hand, sentence in talk:
        samples += _talk("talk-sentence", _padded(sentence), hand)
        samples += _talk("talk-scrap", _padded(_scrap(sentence, chance)), hand)
    return samples


def in_a_crowd(speech: Samples, talk: list[Samples], chance: random.Random) -> Clip:
    """Speech with several other talkers mixed in below it."""
    player = _padded(speech).samples
    crowd = np.sum(
        [
            np.resize(np.roll(talker, chance.randrange(len(talker))), len(player))
            for talker in chance.choices(talk, k=_CROWD)
        ],
        axis=0,
    )
    gain = (_CROWD_POWER * power(np.trim_zeros(speech)) / power(crowd)) ** 0.5
    return Clip(player + gain * crowd, SPEECH_RATE)


def percent(outcomes: Iterable[bool]) -> float:
    counted = list(outcomes)
    return round(100 * sum(counted) / max(len(counted), 1), 1)


def _padded(speech: Samples) -> Clip:
    return Clip(np.pad(speech, round(_MARGIN * SPEECH_RATE)), SPEECH_RATE)


def _scrap(sentence: Samples, chance: random.Random) -> Samples:
    length = round(chance.uniform(0.6, 1.0) * SPEECH_RATE)
    start = chance.randrange(max(1, len(sentence) - length))
    return sentence[start : start + length]


def _talk(group: str, clip: Clip, hand: list[str]) -> Iterator[Sample]:
    if hand:
        yield Sample(f"{group} as card", clip, Expectation.for_card(hand), None)
    yield Sample(f"{group} as rank", clip, Expectation.for_rank(), None)


def _hand_around(truth: str, items: list[str]) -> Expectation:
    start = min(items.index(truth) // _HAND * _HAND, max(0, len(items) - _HAND))
    return Expectation.for_card(items[start : start + _HAND])


def _manifest(path: Path) -> list[tuple[str, str, str]]:
    try:
        with path.open(encoding="utf-8-sig", newline="") as file:
            reader = csv.DictReader(file, restval="")
            if not {"file", "group", "truth"} <= set(reader.fieldnames or ()):
                raise BadFileError(path, 1, "needs the columns file, group and truth")
            rows = [_row(path, reader.line_num, row) for row in reader]
    except OSError as error:
        raise BadFileError(path, None, f"cannot be read: {error.strerror}") from error
    except (UnicodeError, csv.Error) as error:
        raise BadFileError(path, None, f"is not CSV in UTF-8: {error}") from error
    if not rows:
        raise BadFileError(path, None, "lists no recordings")
    return rows


def _row(path: Path, line: int, row: Mapping[str, str]) -> tuple[str, str, str]:
    file, group, truth = (row[column].strip() for column in ("file", "group", "truth"))
    if not group.startswith(("card", "rank", "talk")):
        raise BadFileError(path, line, f"the group {group!r} must start with card, rank or talk")
    if group.startswith("rank") and truth not in map(str, _RANKS):
        raise BadFileError(path, line, f"a rank is 0 to 5, not {truth!r}")
    if group.startswith("card") and not truth:
        raise BadFileError(path, line, "a card needs its item under truth")
    return file, group, truth
