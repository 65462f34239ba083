"""The published encoder, cut down to eight bits and to the pieces that ASCII text can have."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from huggingface_hub import hf_hub_download
from safetensors.numpy import load_file

from host.language.model.encoder import LAYERS, POSITIONS

MODEL, REVISION = (
    "sentence-transformers/all-MiniLM-L6-v2",
    "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
)

_PROJECTIONS = {
    "attend": ("attention.self.query", "attention.self.key", "attention.self.value"),
    "merge": ("attention.output.dense",),
    "widen": ("intermediate.dense",),
    "narrow": ("output.dense",),
}
_NORMS = {"merge": "attention.output", "narrow": "output"}


def write_encoder(path: Path) -> None:
    published = load_file(hf_hub_download(MODEL, "model.safetensors", revision=REVISION))
    vocabulary = Path(hf_hub_download(MODEL, "vocab.txt", revision=REVISION))
    pieces = vocabulary.read_text(encoding="utf-8").removesuffix("\n").split("\n")
    kept = [n for n, piece in enumerate(pieces) if piece.isascii() and "[unused" not in piece]
    positions = published["embeddings.position_embeddings.weight"][:POSITIONS]
    weights: dict[str, Any] = {
        "vocabulary": as_lines([pieces[n] for n in kept]),
        "positions": (positions + published["embeddings.token_type_embeddings.weight"][0]).astype(
            np.float16
        ),
        **_quantised("pieces", published["embeddings.word_embeddings.weight"][kept], axis=1),
    }
    norms = {"input": "embeddings"}
    for n in range(LAYERS):
        layer = f"encoder.layer.{n}"
        norms |= {f"{n}.{name}": f"{layer}.{theirs}" for name, theirs in _NORMS.items()}
        for name, theirs in _PROJECTIONS.items():
            matrix, bias = (
                np.concatenate([published[f"{layer}.{part}.{kind}"] for part in theirs])
                for kind in ("weight", "bias")
            )
            weights |= {**_quantised(f"{n}.{name}", matrix.T, axis=0), f"{n}.{name}.bias": bias}
    for name, theirs_ in norms.items():
        weights[f"{name}.gain"] = published[f"{theirs_}.LayerNorm.weight"]
        weights[f"{name}.shift"] = published[f"{theirs_}.LayerNorm.bias"]
    path.parent.mkdir(exist_ok=True)
    np.savez(path, **weights)


def as_lines(texts: Sequence[str]) -> Any:
    return np.frombuffer("\n".join(texts).encode(), np.uint8)


def _quantised(name: str, matrix: Any, axis: int) -> dict[str, Any]:
    scale = np.abs(matrix).max(axis=axis, keepdims=True) / 127
    return {name: np.ascontiguousarray(np.round(matrix / scale), np.int8), f"{name}.scale": scale}
