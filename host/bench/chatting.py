"""Whole stretches of conversation, in every phase. Single remarks hide what a run of them does."""

import itertools
import random
from collections.abc import Callable, Iterator, Sequence
from functools import cache

from host.audio.samples import SPEECH_RATE
from host.bench import lines
from host.bench.rig import Rig
from host.dialogue.delivery import Delivery, Pace
from host.dialogue.handlers.evening import Plan
from host.language.language import Language
from host.recognition.recogniser import open_recogniser
from host.rules.editions import SECOND
from host.session.voice.recordings import hear_clip
from host.simulation.conversation import Conversation
from host.simulation.distortion import padded
from host.storage.packs import load_packs
from host.storage.yaml_reader import read_mapping

TURNS = 60

Hear = Callable[[Conversation, str], Conversation]

_STRETCHES, _SPOKEN_STRETCHES = 40, 3
_SPOKEN_PHASES = ("card", "rank", "after")
_LONGEST_SPOKEN = 30  # words; the listener decodes nothing so long


def measure_chatting(rig: Rig) -> dict[str, dict[str, float]]:
    stretches, at = list(_stretches(rig)), phases(rig.language)
    table = {name: tally(start, stretches, typed) for name, start in at.items()}
    voices = itertools.cycle(rig.unseen_voices.values())
    say = cache(lambda text: padded(next(voices)(text).at(SPEECH_RATE).samples))
    with open_recogniser(rig.settings, lambda _: None, dictation=False) as recogniser:

        def spoken(now: Conversation, text: str) -> Conversation:
            clip = say(" ".join(text.split()[:_LONGEST_SPOKEN]))
            heard = hear_clip(recogniser, rig.language, clip, now.step.expectation)
            return now.given(heard)

        few = stretches[:: len(stretches) // _SPOKEN_STRETCHES][:_SPOKEN_STRETCHES]
        return table | {f"{name}, spoken": tally(at[name], few, spoken) for name in _SPOKEN_PHASES}


def typed(now: Conversation, text: str) -> Conversation:
    return now.after([text])


def phases(language: Language) -> dict[str, Conversation]:
    """Each just as the host has asked its question."""
    table = read_mapping(lines.HELD_OUT)["tables"][0]
    at = lines.moments(language, table)
    del at["question"]
    packs, _ = load_packs(language.code, ())
    names = Conversation.start(
        language, Plan(0, SECOND, packs=packs, delivery=Delivery(pace=Pace.BRISK))
    )
    theme = names.after([", ".join(table["players"]), "yes", "no"])
    writing = theme.after(["yes"] * 3)
    return at | {
        "names": names,
        "theme": theme,
        "writing": writing,
        "items": writing.after(["ready"]),
    }


def tally(start: Conversation, stretches: Sequence[Sequence[str]], hear: Hear) -> dict[str, float]:
    ends = []
    for stretch in stretches:
        now = start
        for text in stretch:
            now = hear(now, text)
        ends.append(now)
    words = [end.words_so_far - start.words_so_far for end in ends]
    return {
        "stretches": len(ends),
        "spoilt": sum(
            end.view != start.view or end.step.over or end.step.state.paused for end in ends
        ),
        "host_words_mean": round(sum(words) / len(words), 1),
        "host_words_max": max(words),
    }


def _stretches(rig: Rig) -> Iterator[list[str]]:
    """From the later half of the corpus's meetings, the rest being for tuning; or else made up."""
    meetings = sorted((rig.corpus / "text").glob("talk-*.txt")) if rig.corpus else []
    texts = (path.read_text("utf-8-sig", "replace") for path in meetings[len(meetings) // 2 :])
    turns = [turn for text in texts for turn in text.splitlines() if turn.strip()]
    if len(turns) < TURNS * _STRETCHES:
        remarks = [line.text for line in lines.blind_lines(rig.language) if line.means == "talk"]
        turns = random.Random(0).choices(remarks, k=TURNS * _STRETCHES)
    stride = len(turns) // _STRETCHES
    return (turns[start : start + TURNS] for start in range(0, stride * _STRETCHES, stride))
