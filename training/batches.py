"""Staged examples as tensors, shown exactly as the reader will be shown a line in play."""

import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from host.dialogue import requests
from host.language.language import Language
from host.language.model.encoder import Encoder
from host.language.model.inputs import FLAGS, Input, input_for
from host.language.model.reader import NOT_REQUESTS
from host.language.model.tagging import TAGS
from training.staging import Staged

LABELS = (*NOT_REQUESTS, *dict.fromkeys(row.name for row in requests.TABLE if row.phases))
UNTAGGED = -100  # which torch's loss leaves out

_POSITIONS_A_BATCH, _MOST_LINES = 520, 48
_LONGEST = 72  # positions


@dataclass(frozen=True)
class Row:
    shown: Input
    label: int
    live: list[bool]  # which labels compete
    tags: list[int]  # of each word, or none for a request that has no slots


@dataclass(frozen=True)
class Batch:
    vectors: Tensor
    flags: Tensor
    present: Tensor
    live: Tensor
    labels: Tensor
    tags: Tensor


def rows_of(staged: Iterable[Staged | None], language: Language, encoder: Encoder) -> Iterator[Row]:
    for one in filter(None, staged):
        context, heard = language.context(one.expectation), requests.listened_for(one.expectation)
        shown = input_for(context, language.lexicon.split(one.text), encoder.vocabulary)
        has_slots = one.label in heard and heard[one.label].slots
        tags = [*map(TAGS.index, one.tags(shown.words))] if has_slots else []
        live = [label in heard or label in NOT_REQUESTS for label in LABELS]
        if shown.words and len(shown.bags) <= _LONGEST:
            yield Row(shown, LABELS.index(one.label), live, tags)


def grouped(rows: Sequence[Row], rng: random.Random) -> list[list[Row]]:
    """Lines of one length go together, so that no time is spent on padding."""
    groups: list[list[Row]] = [[]]
    for row in sorted(rows, key=lambda row: (len(row.shown.bags), rng.random())):
        if len(groups[-1]) >= min(_MOST_LINES, _POSITIONS_A_BATCH / len(row.shown.bags)):
            groups.append([])
        groups[-1].append(row)
    rng.shuffle(groups)
    return groups


def batch_of(rows: Sequence[Row], encoder: Encoder) -> Batch:
    shape = len(rows), max(len(row.shown.bags) for row in rows)
    vectors = np.zeros((*shape, len(encoder.weights["input.gain"])), np.float32)
    flags, present = np.zeros((*shape, len(FLAGS)), np.float32), np.zeros(shape, bool)
    tags = np.full(shape, UNTAGGED)
    for n, row in enumerate(rows):
        length = len(row.shown.bags)
        vectors[n, :length], present[n, :length] = encoder.embed(row.shown.bags), True
        for position, names in enumerate(row.shown.flags):
            flags[n, position, [*map(FLAGS.index, names)]] = 1
        for word, tag in zip(row.shown.words, row.tags, strict=False):
            tags[n, word.position] = tag
    live, labels = [row.live for row in rows], [row.label for row in rows]
    return Batch(*map(torch.as_tensor, (vectors, flags, present, live, labels, tags)))
