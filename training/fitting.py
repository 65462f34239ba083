"""Training the adapters, and then calibrating them on lines that they were not trained on."""

import random
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from host.fitting.optimiser import Floats, log_loss, minimise
from host.language.model.encoder import Encoder
from host.language.model.inputs import FLAGS
from host.language.model.tagging import TAGS
from training.base import as_lines
from training.batches import LABELS, Row, batch_of
from training.effort import Effort
from training.network import Network

# By the last word of a tensor's name. The heads start from nothing, and hold the rest back if slow.
_RATES = {"down": 1e-3, "up": 2.5e-3, "vectors": 2e-3, "head": 1.5e-2, "bias": 1.5e-2}
_WARM_UP = 0.015  # of the run
_LINES_A_STEP, _THREADS = 48, 2  # a thread for each half is quicker than two on every product
_TAG_WEIGHT = 0.6  # of a word's tag, against a line's label


def train(
    network: Network,
    encoder: Encoder,
    effort: Effort,
    epoch: Callable[[int], list[Row]],
    epochs: int,
    kept: Path,
    pace: float,
) -> None:
    """Each epoch is staged afresh. A run that is stopped goes on from the last one it finished."""
    torch.set_num_threads(1)
    tensors = [*network.trained.values()]
    rates = [_RATES[name.replace(".", " ").split()[-1]] for name in network.trained]
    groups = [{"params": [tensor]} for tensor in tensors]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.02, fused=True)
    with ThreadPoolExecutor(_THREADS, initializer=torch.set_num_threads, initargs=(1,)) as threads:
        finished = _restore(network, optimiser, effort, kept) if kept.exists() else 0
        for number in range(finished, epochs):
            began, rows, total = time.monotonic(), epoch(number), 0.0
            random.Random(number).shuffle(rows)
            for first in range(0, len(rows) - _LINES_A_STEP, _LINES_A_STEP):
                done = (number + (first + _LINES_A_STEP) / len(rows)) / epochs
                for group, rate in zip(optimiser.param_groups, rates, strict=True):
                    group["lr"] = pace * rate * min(done / _WARM_UP, 1.01 - done)
                step = sorted(
                    rows[first : first + _LINES_A_STEP], key=lambda r: len(r.shown.pieces)
                )
                shares = (step[n::_THREADS] for n in range(_THREADS))
                losses, slopes = zip(
                    *threads.map(partial(_slopes, network, encoder, effort), shares), strict=True
                )
                for tensor, one, *others in zip(tensors, *slopes, strict=True):
                    tensor.grad = sum(others, one)
                torch.nn.utils.clip_grad_norm_(tensors, 2.0)
                optimiser.step()
                total += sum(losses) * _LINES_A_STEP / len(rows)
            seconds = time.monotonic() - began
            print(
                f"Pass {number + 1}: {len(rows)} lines, loss {total:.3f}, {seconds:.0f} s",
                flush=True,
            )
            torch.save((number + 1, network.trained, optimiser.state_dict(), effort.losses), kept)


def calibrate_and_write(
    network: Network, encoder: Encoder, held_out: Sequence[Row], path: Path
) -> None:
    """Each head is divided by the temperature at which it best predicts the held-out lines."""
    network.training = False
    with torch.no_grad():
        starts = range(0, len(held_out), _LINES_A_STEP)
        batches = [batch_of(held_out[first : first + _LINES_A_STEP], encoder) for first in starts]
        labels, tags = map(torch.cat, zip(*map(network, batches), strict=True))
    arrays = network.arrays()
    for head, scores, truths in (
        ("label", labels, torch.cat([batch.labels for batch in batches])),
        ("tag", tags, torch.cat([batch.known_tags for batch in batches])),
    ):
        temperature = _temperature(scores.double().numpy(), truths.tolist())
        right = int((scores.argmax(1) == truths).sum())
        arrays |= {name: arrays[name] / temperature for name in (f"{head} head", f"{head} bias")}
        print(f"Held-out {head}s: {right} right of {len(truths)}, temperature {temperature:.2f}")
    arrays = {name: array.astype(np.float16) for name, array in arrays.items()}
    arrays |= {"labels": as_lines(LABELS), "tags": as_lines(TAGS), "flags": as_lines(FLAGS)}
    np.savez(path, **arrays)


def _temperature(scores: Floats, truths: Sequence[int]) -> float:
    truth = np.eye(scores.shape[1])[truths]

    def cost(sharpness: Floats) -> tuple[float, Floats]:
        loss, slope = log_loss(scores * sharpness, truth)
        return loss, np.array([np.vdot(slope, scores)])

    return 1 / float(minimise(cost, np.ones(1))[0])


def _slopes(
    network: Network, encoder: Encoder, effort: Effort, rows: Sequence[Row]
) -> tuple[float, Sequence[Tensor]]:
    batch = batch_of(rows, encoder)
    labels, tags = network(batch)
    of_words = _TAG_WEIGHT * functional.cross_entropy(tags, batch.known_tags, reduction="none")
    owners = torch.tensor([n for n, row in enumerate(rows) for _ in row.tags], dtype=torch.long)
    losses = functional.cross_entropy(labels, batch.labels, reduction="none")
    losses = losses.index_add(0, owners, of_words)
    for row, each in zip(rows, losses.tolist(), strict=True):
        effort.note(row.source, each)
    loss = losses @ torch.tensor([row.weight for row in rows]) / _LINES_A_STEP
    return loss.item(), torch.autograd.grad(loss, [*network.trained.values()])


def _restore(network: Network, optimiser: torch.optim.Optimizer, effort: Effort, kept: Path) -> int:
    epochs_done, trained, moments, effort.losses = torch.load(kept)
    for name, tensor in trained.items():
        network.trained[name].data = tensor.data
    optimiser.load_state_dict(moments)
    return int(epochs_done)
