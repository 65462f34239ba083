"""How often each engine, and the stock pipeline, gets a move right, and takes talk for one."""

import statistics
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from host.audio.samples import Clip
from host.bench.corpus import Sample, Voices, percent, recorded, synthetic
from host.bench.stock import StockListener
from host.catalog.store import ModelError, ModelStore
from host.dialogue.events import Heard
from host.dialogue.expectation import Expectation
from host.dialogue.policy import Verdict, decision_on
from host.engines import ENGINES
from host.language.language import Language
from host.recognition.recogniser import open_recogniser
from host.session.voice.recordings import first_answer, hear_clip, turns
from host.simulation.corpus import read_learners
from host.storage.settings import Settings

Hear = Callable[[Clip, Expectation], Heard]
Table = dict[str, dict[str, float]]  # by group; shares are in percent


@dataclass(frozen=True)
class _Outcome:
    verdict: Verdict
    right: bool
    ms: float


def measure_accuracy(
    settings: Settings, language: Language, voices: Voices, corpus: Path | None
) -> dict[str, Table]:
    """A table for each engine that is installed and has its model here, and one for `stock`."""
    samples = recorded(corpus) if corpus else synthetic(language, voices)
    samples += _learners(corpus / "players") if corpus and (corpus / "players").is_dir() else []
    return _tables(settings, language, samples)


def measure_short_words(settings: Settings, language: Language, voices: Voices) -> dict[str, Table]:
    """Cards of one syllable, and words that are nearly those, which no corpus has."""
    samples = [one for one in synthetic(language, voices) if one.group.startswith("word")]
    return _tables(settings, language, samples)


def _tables(settings: Settings, language: Language, samples: list[Sample]) -> dict[str, Table]:
    catalog = (store := ModelStore.of(settings)).catalog
    tables = {}
    for engine in (name for name, entry in ENGINES.items() if entry.installed):
        if any(store.has(model.name) for model in catalog.find(engine, "moves", language.code)):
            chosen = replace(settings, engine=engine)
            with open_recogniser(chosen, lambda _: None, dictation=False) as recogniser:
                recogniser.wait_ready()
                tables[engine] = tabulate(samples, partial(hear_clip, recogniser, language))
    if "whisper" in tables:
        tables["stock"] = tabulate(samples, _stock(settings, language))
    if not tables:
        raise ModelError("No recogniser has its model here. Run: favhost models fetch")
    return tables


def _learners(folder: Path) -> list[Sample]:
    """Those speakers whom no calibration hears, while a rank is due."""
    return [
        Sample(one.group, one.clip, Expectation.for_rank(), int(one.truth) if one.truth else None)
        for one in read_learners(folder, held_out=True)
    ]


def tabulate(samples: Iterable[Sample], hear: Hear) -> Table:
    groups: dict[str, list[_Outcome]] = {}
    for sample in samples:
        began = time.perf_counter()
        decision = decision_on(hear(sample.clip, sample.expectation), sample.expectation)
        ms = 1000 * (time.perf_counter() - began)
        if sample.truth is None:
            right = decision.verdict is Verdict.IGNORE
        else:
            right = decision.verdict is not Verdict.IGNORE and decision.value == sample.truth
        is_short_card = sample.group.startswith("word") and sample.truth is not None
        for group in (sample.group, *[f"{sample.group}, cards only"] * is_short_card):
            groups.setdefault(group, []).append(_Outcome(decision.verdict, right, ms))
    return {group: _summary(outcomes) for group, outcomes in sorted(groups.items())}


def _summary(outcomes: list[_Outcome]) -> dict[str, float]:
    return {
        "clips": len(outcomes),
        "right": percent(o.right for o in outcomes),
        "acted_right": percent(o.verdict is Verdict.ACT and o.right for o in outcomes),
        "acted_wrong": percent(o.verdict is Verdict.ACT and not o.right for o in outcomes),
        "confirmed": percent(o.verdict is Verdict.CONFIRM for o in outcomes),
        "ms_p50": round(statistics.median(o.ms for o in outcomes)),
    }


def _stock(settings: Settings, language: Language) -> Hear:
    listener = StockListener(settings, language)

    def hear(clip: Clip, expectation: Expectation) -> Heard:
        listener.reset()
        return first_answer(turns(listener, clip, expectation), expectation)

    return hear
