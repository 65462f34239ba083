"""Turning the published weights into the 8-bit form that ctranslate2 runs.

ctranslate2's own converter needs torch and transformers, which are many times the model's size.
"""

import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from host import folders
from host.catalog import staging
from host.recognition.whisper.features import Windows

Weights = Mapping[str, NDArray[Any]]

_FORMAT = "ctranslate2-1"  # a new number makes every installation convert again


def converted(source: Path, windows: Windows) -> Path:
    """The folder that ctranslate2 can load, built on first use and again if it gets damaged."""
    target = source / f"{_FORMAT}-{windows.name}"
    if _is_whole(target):
        return target
    if not os.access(source, os.W_OK):
        target = folders.cache() / target.name / source.name
    with staging.locked(target):
        if not _is_whole(target):
            if damage := staging.damage(source):
                raise ValueError(damage)
            with staging.staged(target) as stage:
                _convert(source, stage, windows)
    return target


def _is_whole(folder: Path) -> bool:
    return folder.is_dir() and staging.damage(folder) is None


def _convert(source: Path, target: Path, windows: Windows) -> None:
    from ctranslate2.specs import WhisperSpec
    from safetensors.numpy import load_file

    config = json.loads((source / "config.json").read_bytes())
    weights = load_file(source / "model.safetensors")
    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    _fill_encoder(spec.encoder, _under(weights, "model.encoder"), windows)
    _fill_decoder(spec.decoder, _under(weights, "model.decoder"))
    spec.register_vocabulary(_vocabulary(source / "tokenizer.json", config["vocab_size"]))
    spec.config.suppress_ids = config["suppress_tokens"]
    spec.config.suppress_ids_begin = config["begin_suppress_tokens"]
    spec.config.lang_ids = []
    spec.config.alignment_heads = []
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(target))
    (target / "tokenizer.json").write_bytes((source / "tokenizer.json").read_bytes())


def _vocabulary(tokenizer_file: Path, size: int) -> list[str]:
    tokenizer = json.loads(tokenizer_file.read_bytes())
    tokens = {number: token for token, number in tokenizer["model"]["vocab"].items()}
    tokens |= {added["id"]: added["content"] for added in tokenizer["added_tokens"]}
    return [tokens.get(number, f"<|unused {number}|>") for number in range(size)]


def _under(weights: Weights, scope: str) -> Weights:
    prefix = f"{scope}."
    return {name.removeprefix(prefix): w for name, w in weights.items() if name.startswith(prefix)}


def _fill_encoder(spec: Any, weights: Weights, windows: Windows) -> None:
    _fill_linear(spec.conv1, weights, "conv1")
    _fill_linear(spec.conv2, weights, "conv2")
    _fill_stack(spec, weights)
    spec.position_encodings.encodings = weights["embed_positions.weight"][windows.positions()]


def _fill_decoder(spec: Any, weights: Weights) -> None:
    # A copy, because quantising works in place.
    spec.embeddings.weight = spec.projection.weight = weights["embed_tokens.weight"].copy()
    _fill_stack(spec, weights)
    for index, layer in enumerate(spec.layer):
        own = _under(weights, f"layers.{index}")
        query, keys_and_values, output = layer.attention.linear
        _fill_linear(query, own, "encoder_attn.q_proj")
        _fill_linear(keys_and_values, own, "encoder_attn.k_proj", "encoder_attn.v_proj")
        _fill_linear(output, own, "encoder_attn.out_proj")
        _fill_norm(layer.attention.layer_norm, own, "encoder_attn_layer_norm")


def _fill_stack(spec: Any, weights: Weights) -> None:
    """What the encoder and the decoder have in common."""
    spec.position_encodings.encodings = weights["embed_positions.weight"]
    _fill_norm(spec.layer_norm, weights, "layer_norm")
    for index, layer in enumerate(spec.layer):
        own = _under(weights, f"layers.{index}")
        inputs, output = layer.self_attention.linear
        _fill_linear(inputs, own, "self_attn.q_proj", "self_attn.k_proj", "self_attn.v_proj")
        _fill_linear(output, own, "self_attn.out_proj")
        _fill_norm(layer.self_attention.layer_norm, own, "self_attn_layer_norm")
        _fill_linear(layer.ffn.linear_0, own, "fc1")
        _fill_linear(layer.ffn.linear_1, own, "fc2")
        _fill_norm(layer.ffn.layer_norm, own, "final_layer_norm")


def _fill_linear(spec: Any, weights: Weights, *names: str) -> None:
    """Several names are fused into one layer. Key projections have no bias, so theirs is zero."""
    parts = {name: weights[f"{name}.weight"] for name in names}
    spec.weight = np.concatenate(list(parts.values()))
    spec.bias = np.concatenate(
        [weights.get(f"{name}.bias", np.zeros(len(w), w.dtype)) for name, w in parts.items()]
    )


def _fill_norm(spec: Any, weights: Weights, name: str) -> None:
    spec.gamma, spec.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]
