"""Training the adapters, and then calibrating them on lines that they were not trained on."""

import random
import time
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from host.language.model.encoder import Encoder
from host.language.model.inputs import FLAGS
from host.language.model.tagging import TAGS
from training.base import as_lines
from training.batches import LABELS, UNTAGGED, Batch, Row, batch_of, grouped
from training.network import Network

_RATE, _HEAD_RATE, _WARM_UP = 1.5e-3, 4e-3, 0.03
_TAG_WEIGHT = 0.6  # of a word's tag, against a line's label
_TEMPERATURES = np.arange(0.7, 2.5, 0.05)


def train(
    network: Network,
    encoder: Encoder,
    epoch: Callable[[int], Sequence[Row]],
    epochs: int,
    kept: Path,
) -> None:
    """Each epoch is staged afresh. A run that is stopped goes on from the last one it finished."""
    named = network.trained.items()
    groups = [[t for name, t in named if ("head" in name) is is_head] for is_head in (False, True)]
    optimiser = torch.optim.AdamW(
        [{"params": group} for group in groups], weight_decay=0.02, fused=True
    )
    first = _restore(network, optimiser, kept) if kept.exists() else 0
    for number in range(first, epochs):
        began, batches, losses = time.monotonic(), grouped(epoch(number), random.Random(number)), []
        for step, rows in enumerate(batches):
            done = (number + (step + 1) / len(batches)) / epochs
            for group, rate in zip(optimiser.param_groups, (_RATE, _HEAD_RATE), strict=True):
                group["lr"] = rate * min(done / _WARM_UP, 1.01 - done)
            batch = batch_of(rows, encoder)
            labels, tags = _scores(network, batch)
            loss = functional.cross_entropy(labels, batch.labels, reduction="sum")
            loss += _TAG_WEIGHT * functional.cross_entropy(tags, _tagged(batch), reduction="sum")
            optimiser.zero_grad()
            torch.autograd.backward(loss / len(rows))
            torch.nn.utils.clip_grad_norm_(network.trained.values(), 2.0)
            optimiser.step()
            losses.append(loss.item() / len(rows))
        seconds, lines = time.monotonic() - began, sum(map(len, batches))
        print(
            f"Epoch {number + 1}: {lines} lines, loss {np.mean(losses):.3f}, {seconds:.0f} s",
            flush=True,
        )
        torch.save((number + 1, network.trained, optimiser.state_dict()), kept)


def calibrate_and_write(
    network: Network, encoder: Encoder, held_out: Sequence[Row], path: Path
) -> None:
    """Each head is divided by the temperature at which it best predicts the held-out lines."""
    network.eval()
    with torch.no_grad():
        batches = [batch_of(rows, encoder) for rows in grouped(held_out, random.Random(0))]
        labels, tags = map(torch.cat, zip(*(_scores(network, b) for b in batches), strict=True))
    arrays = network.arrays()
    for head, scores, truths in (
        ("label", labels, torch.cat([batch.labels for batch in batches])),
        ("tag", tags, torch.cat([*map(_tagged, batches)])),
    ):
        losses = [functional.cross_entropy(scores / t, truths).item() for t in _TEMPERATURES]
        temperature, right = _TEMPERATURES[np.argmin(losses)], scores.argmax(1) == truths
        arrays |= {name: arrays[name] / temperature for name in (f"{head} head", f"{head} bias")}
        print(
            f"Held-out {head}s: {right.sum()} right of {len(right)}, temperature {temperature:.2f}"
        )
    names = {"labels": LABELS, "tags": TAGS, "flags": FLAGS}
    halves = {name: array.astype(np.float16) for name, array in arrays.items()}
    np.savez(path, **halves, **{name: as_lines(texts) for name, texts in names.items()})


def _scores(network: Network, batch: Batch) -> tuple[Tensor, Tensor]:
    labels, tags = network(batch.vectors, batch.flags, batch.present)
    return labels.masked_fill(~batch.live, -1e4), tags[batch.tags != UNTAGGED]


def _tagged(batch: Batch) -> Tensor:
    return batch.tags[batch.tags != UNTAGGED]


def _restore(network: Network, optimiser: torch.optim.Optimizer, kept: Path) -> int:
    epochs_done, trained, moments = torch.load(kept)
    for name, tensor in trained.items():
        network.trained[name].data = tensor.data
    optimiser.load_state_dict(moments)
    return int(epochs_done)
