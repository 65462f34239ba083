"""The parts of the benchmark, by name."""

from collections.abc import Callable, Mapping

from host.bench.accuracy import measure_accuracy, measure_short_words
from host.bench.beginners import measure_beginners
from host.bench.chatting import measure_chatting
from host.bench.dictation import measure_dictation
from host.bench.evening import measure_evening
from host.bench.footprint import measure_footprint
from host.bench.interruption import measure_interruption
from host.bench.noise import measure_rooms, measure_talk
from host.bench.pace import measure_pace
from host.bench.rig import Rig
from host.bench.slow import measure_slow
from host.bench.soak import measure_soak
from host.bench.stand_ins import measure_stand_ins
from host.bench.understanding import measure_understanding
from host.bench.wake import measure_wake
from host.bench.words import measure_words
from host.recognition.recogniser import open_recogniser

Figures = Mapping[str, object]


def _accuracy(rig: Rig) -> Figures:
    return measure_accuracy(rig.settings, rig.language, rig.unseen_voices, rig.corpus)


def _dictation(rig: Rig) -> Figures:
    with open_recogniser(rig.settings, lambda _: None) as recogniser:
        recogniser.wait_ready()
        return measure_dictation(recogniser, rig.language, rig.player_voices)


def _wake(rig: Rig) -> Figures:
    with open_recogniser(rig.settings, lambda _: None, dictation=False) as recogniser:
        recogniser.wait_ready()
        return measure_wake(
            recogniser, rig.language, rig.player_voices, rig.corpus, rig.settings.wake_phrase
        )


# In the order they run. The soak is first, since it weighs this very process.
PARTS: dict[str, Callable[[Rig], Figures]] = {
    "soak": measure_soak,
    "pace": measure_pace,
    "slow": measure_slow,
    "footprint": measure_footprint,
    "accuracy": _accuracy,
    "short-words": lambda rig: measure_short_words(rig.settings, rig.language, rig.unseen_voices),
    "evening": measure_evening,
    "beginners": measure_beginners,
    "understanding": measure_understanding,
    "chatting": measure_chatting,
    "words": measure_words,
    "rooms": measure_rooms,
    "talk": measure_talk,
    "interruption": measure_interruption,
    "dictation": _dictation,
    "wake": _wake,
}
# These need no speech, so they are given only the language's code.
SILENT_PARTS: dict[str, Callable[[str], Figures]] = {"stand-ins": measure_stand_ins}
USUAL_PARTS = ("pace", "footprint", "accuracy")
