"""Real Whisper transcripts of the examples, spoken by synthetic voices, with their marks kept.

They are committed, so that training needs no recogniser:  script/train-reader --transcribe
"""

import difflib
import random
import re
from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from rapidfuzz import fuzz
from rich.progress import track

from host.audio.samples import SPEECH_RATE, Samples
from host.catalog.store import ModelStore
from host.fitting.examples import COLUMNS, Example, Part
from host.language.language import Language
from host.recognition.whisper.model import WhisperModel
from host.simulation.distortion import in_any_room, padded
from host.simulation.voices import open_calibration_voices
from host.storage.settings import Settings
from host.text import identity
from training.staging import Stage

_LINES = 3600
_IN_ANY_ROOM = 0.3  # of them, and the rest in quiet
_MOST_WORDS = 22
_WORDS_KEPT = 0.55  # a transcript with fewer no longer says what its label says
_RANK_KEPT = 50  # of 100: "for" is still a four, but "learn" is no one
_HEADING = "# Whisper tiny.en's transcripts of the other examples, in synthetic speech. Generated."


def transcribe(examples: Sequence[Example], stage: Stage, language: Language, path: Path) -> None:
    """Each is heard as the answer to the host's question, as it would be in play."""
    rng, store, code = random.Random(0), ModelStore.of(Settings()), language.code
    fit = [e for e in examples if len(e.text.split()) <= _MOST_WORDS and not e.is_held_out]
    chosen = rng.sample([e for e in fit if "{" in e.line or rng.random() < 0.3], _LINES)
    model = WhisperModel(store.repair(store.catalog.find("whisper", "moves", code)[0].name), code)
    rows = [_HEADING, "\t".join(COLUMNS)]
    with open_calibration_voices(store, code) as voices:
        quick = [speak for name, speak in voices.items() if "piper" not in name or "john" in name]
        crowd: deque[Samples] = deque(maxlen=30)
        for example in track(chosen):
            if not (staged := stage.set_up(replace(example, by_ear=True))):
                continue
            speech = rng.choice(quick)(staged.text, rng.uniform(0.95, 1.25)).at(SPEECH_RATE).samples
            is_noisy = crowd and rng.random() < _IN_ANY_ROOM
            clip = in_any_room(speech, crowd, rng) if is_noisy else padded(speech)
            crowd.append(speech)
            listening = language.listening(staged.expectation)
            question = "" if listening.open_ended else listening.question
            heard = model.transcribe(model.encode(clip.samples), question).text
            if identity(heard) != identity(staged.text) and (parts := aligned(staged.parts, heard)):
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
        truth = part.truth or part.text * (heard[start:end].lower() != part.text.lower())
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
