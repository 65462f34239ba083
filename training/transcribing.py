"""Real Whisper transcripts of the examples, spoken by synthetic voices, with their marks kept.

They are committed, so that training needs no recogniser:  script/train-reader --transcribe
"""

import difflib
import random
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from rapidfuzz import fuzz
from rich.progress import track

from host.audio.samples import SPEECH_RATE
from host.catalog.store import ModelStore
from host.fitting.examples import COLUMNS, Example, Part
from host.recognition.whisper.model import WhisperModel
from host.simulation.distortion import padded
from host.simulation.voices import open_calibration_voices
from host.storage.settings import Settings

FILE_NAME = "transcribed.tsv"

_LINES = 1500
_MOST_WORDS = 22
_WORDS_KEPT = 0.55  # a transcript with fewer no longer says what its label says
_RANK_KEPT = 50  # of 100: "for" is still a four, but "learn" is no one
_HEADING = "# Whisper tiny.en's transcripts of the other examples, in synthetic speech. Generated."


def transcribe(examples: Sequence[Example], code: str, path: Path) -> None:
    rng, store = random.Random(0), ModelStore.of(Settings())
    marked = [e for e in examples if "{" in e.line and len(e.text.split()) <= _MOST_WORDS]
    model = WhisperModel(store.repair(store.catalog.find("whisper", "moves", code)[0].name), code)
    rows = [_HEADING, "\t".join(COLUMNS)]
    with open_calibration_voices(store, code) as voices:
        quick = [speak for name, speak in voices.items() if "piper" not in name or "john" in name]
        for example in track(rng.sample([e for e in marked if not e.is_held_out], _LINES)):
            clip = padded(
                rng.choice(quick)(example.text, rng.uniform(0.95, 1.25)).at(SPEECH_RATE).samples
            )
            heard = model.transcribe(model.encode(clip.samples)).text
            if heard != example.text and (parts := aligned(example.parts, heard)):
                rows.append(f"{example.situation}\t{''.join(map(str, parts))}\t{example.meaning}")
    path.write_text("\n".join(rows) + "\n", encoding="utf-8")


def aligned(parts: Sequence[Part], heard: str) -> list[Part] | None:
    """The marks, on the words that took their place. None if one of them has been lost."""
    said = [
        (word, n) for n, part in enumerate(parts) for word in re.findall(r"\w+", part.text.lower())
    ]
    words = [*re.finditer(r"\w+", heard)]
    matcher = difflib.SequenceMatcher(None, [w for w, _ in said], [w[0].lower() for w in words])
    if matcher.ratio() < _WORDS_KEPT or re.search("[{}|]", heard):
        return None
    places: dict[int, list[re.Match[str]]] = {}
    for _, start, end, since, to in matcher.get_opcodes():
        owners = [owner for _, owner in said[start:end]]
        if end - start != to - since:  # then only a stretch that is all one part's can be placed
            if len({*owners}) > 1 and any(parts[owner].mark for owner in owners):
                return None
            owners = owners[:1] * (to - since)
        for owner, word in zip(owners, words[since:to], strict=False):
            places.setdefault(owner, []).append(word)
    found, done = [], 0
    for n, part in ((n, part) for n, part in enumerate(parts) if part.mark):
        if n not in places:
            return None
        start, end = places[n][0].start(), places[n][-1].end()
        truth = part.text if heard[start:end].lower() != part.text.lower() else ""
        is_guesswork = "rank" in part.mark and not heard[start:end].isdecimal()
        if (
            is_guesswork
            and truth.isalpha()
            and fuzz.ratio(truth.lower(), heard[start:end].lower()) < _RANK_KEPT
        ):
            return None
        found += [Part(heard[done:start]), replace(part, text=heard[start:end], truth=truth)]
        done = end
    return [*found, Part(heard[done:])]
