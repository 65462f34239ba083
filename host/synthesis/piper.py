"""Piper: natural speech from a downloaded model, on 64-bit systems."""

import json
import math
import re
import textwrap
from functools import partial
from importlib.util import find_spec

import numpy as np

from host.audio.samples import Clip
from host.catalog.store import ModelStore
from host.portability import return_large_blocks_at_once
from host.synthesis.isolated import IsolatedVoice, Synthesise

_PAUSE_SECONDS = 0.08  # between the parts of one text
_USUAL_BREATH = 50  # characters
_LONGEST_BREATH = 64


def is_installed() -> bool:
    return all(find_spec(module) for module in ("piper", "onnxruntime"))


def piper_voice(store: ModelStore, model: str, language: str) -> IsolatedVoice:
    """The model is fetched now if it is missing, and checked for damage as it loads."""
    store.ensure(model)
    return IsolatedVoice(f"piper {model}", language, partial(_load, store, model))


def in_breaths(text: str) -> list[str]:
    """Cut at punctuation if possible. Piper takes about 30 MB for each second said in one go."""
    breaths: list[str] = []
    for clause in re.split(r"(?<=[,;:])\s+", text):
        if breaths and len(breaths[-1]) + len(clause) < _USUAL_BREATH:
            breaths[-1] += f" {clause}"
        else:
            parts = math.ceil(len(clause) / _LONGEST_BREATH) or 1  # of about equal length
            breaths += textwrap.wrap(clause, min(_LONGEST_BREATH, len(clause) // parts + 12))
    return breaths


def _load(store: ModelStore, model: str) -> Synthesise:
    import onnxruntime
    from piper import PiperConfig, PiperVoice, SynthesisConfig

    return_large_blocks_at_once()
    path = store.repair(model) / f"{model}.onnx"
    config = PiperConfig.from_dict(json.loads(path.with_suffix(".onnx.json").read_bytes()))
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # the other cores are for hearing
    # The arena would keep the memory of the longest sentence for good.
    options.enable_cpu_mem_arena = options.enable_mem_pattern = False
    # Further optimisation slows loading and does not speed up speech.
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
    onnxruntime.set_seed(1)  # the model draws noise, and a seeded demo should repeat
    voice = PiperVoice(onnxruntime.InferenceSession(str(path), options), config)
    pause = Clip.silence(_PAUSE_SECONDS, config.sample_rate).samples

    def speak(text: str, speed: float) -> Clip:
        # No sound gets shorter than one frame, so the scale has to overshoot.
        length = config.length_scale / speed**1.5
        manner = SynthesisConfig(length_scale=length, normalize_audio=False)
        chunks = (chunk for part in in_breaths(text) for chunk in voice.synthesize(part, manner))
        parts = [part for chunk in chunks for part in (chunk.audio_float_array, pause)]
        return Clip(np.concatenate([pause, *parts]), config.sample_rate)

    return speak
