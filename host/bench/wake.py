"""How often the wake phrase is heard, and how often talk is taken for it."""

import itertools
import random
from pathlib import Path

from host.audio.samples import SPEECH_RATE, Clip
from host.bench.corpus import Voices, percent, phrases, recorded
from host.language.language import Language
from host.recognition.recogniser import Recogniser
from host.session.voice.wake import WakeListener
from host.simulation.distortion import in_a_crowd

_PACES = (0.9, 1.0, 1.1)  # played this much faster and higher, for more speakers than voices


def measure_wake(
    recogniser: Recogniser,
    language: Language,
    voices: Voices,
    corpus: Path | None,
    phrase: str | None = None,
) -> dict[str, float]:
    """Each voice says the phrase in quiet and in a crowd. The talk includes near misses."""
    phrase = phrase or language.wake_phrase
    script = phrases(language)
    lines = [line.format(item=script["hands"][0][0]) for line in script["talk"]]
    talk = [
        speak(line).at(SPEECH_RATE)
        for line, speak in zip(lines + script["near_wake"], itertools.cycle(voices.values()))
    ]
    calls = [
        Clip(said.samples, round(said.rate * pace)).at(SPEECH_RATE)
        for said in (speak(phrase) for speak in voices.values())
        for pace in _PACES
    ]
    crowd, chance = [clip.samples for clip in talk[: len(lines)]], random.Random(0)
    calls += [in_a_crowd(call.samples, crowd, chance) for call in calls]
    if corpus:
        talk += dict.fromkeys(sample.clip for sample in recorded(corpus) if sample.truth is None)

    def listen(clip: Clip) -> tuple[bool, bool]:
        listener = WakeListener(recogniser, language, phrase)
        woke = listener.feed(clip.samples) or listener.feed(Clip.silence(1.5).samples)
        return woke, listener.decoded > 0

    on_talk = [listen(clip) for clip in talk]
    return {
        "phrases": len(calls),
        "heard": percent(listen(call)[0] for call in calls),
        "talk_clips": len(talk),
        "false_wakes": sum(woke for woke, _ in on_talk),
        "talk_decoded": percent(decoded for _, decoded in on_talk),
    }
