"""Staged examples as tensors, shown exactly as the reader will be shown a line in play."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from host.dialogue import requests
from host.fitting.examples import Example
from host.language.language import Language
from host.language.model.encoder import Encoder
from host.language.model.inputs import FLAGS, Input, input_for
from host.language.model.reader import NOT_REQUESTS
from host.language.model.tagging import TAGS
from training.effort import source_of
from training.staging import Stage

LABELS = (*NOT_REQUESTS, *dict.fromkeys(row.name for row in requests.TABLE if row.phases))
UNTAGGED = -1

_LONGEST = 72  # positions


@dataclass(frozen=True)
class Row:
    shown: Input
    label: int
    live: list[bool]  # which labels compete
    tags: list[int]  # of each word, or none for a request that has no slots
    source: int  # the same for each staging of one line
    weight: float = 1.0  # it also stands for easy lines that were passed over


@dataclass(frozen=True)
class Batch:
    """The lines' pieces lie end to end, so that no time is spent on padding."""

    vectors: Tensor
    flags: Tensor
    turns: Tensor
    present: Tensor  # lines by positions
    live: Tensor
    labels: Tensor
    tags: Tensor

    @property
    def known_tags(self) -> Tensor:
        return self.tags[self.tags != UNTAGGED]


def rows_of(
    lines: Iterable[tuple[Example, float]], stage: Stage, language: Language, encoder: Encoder
) -> Iterator[Row]:
    for example, weight in lines:
        if not (one := stage.set_up(example)):
            continue
        context = language.context(one.expectation, one.by_ear)
        heard = requests.listened_for(one.expectation)
        shown = input_for(context, language.lexicon.split(one.text), encoder.vocabulary)
        has_slots = one.label in heard and heard[one.label].slots
        tags = [*map(TAGS.index, one.tags(shown.words))] if has_slots else []
        live = [label in heard or label in NOT_REQUESTS for label in LABELS]
        if shown.words and len(shown.pieces) <= _LONGEST:
            yield Row(shown, LABELS.index(one.label), live, tags, source_of(example), weight)


def batch_of(rows: Sequence[Row], encoder: Encoder) -> Batch:
    lengths = np.array([len(row.shown.pieces) for row in rows])
    vectors = encoder.embed([piece for row in rows for piece in row.shown.pieces])
    turns = np.stack([encoder.means(row.shown.turns) for row in rows])
    flags, tags = np.zeros((len(vectors), len(FLAGS)), np.float32), np.full(len(vectors), UNTAGGED)
    for start, row in zip(lengths.cumsum() - lengths, rows, strict=True):
        for position, names in enumerate(row.shown.flags):
            flags[start + position, [*map(FLAGS.index, names)]] = 1
        for word, tag in zip(row.shown.words, row.tags, strict=False):
            tags[start + word.position] = tag
    present = np.arange(lengths.max()) < lengths[:, None]
    live, labels = [row.live for row in rows], [row.label for row in rows]
    return Batch(*map(torch.as_tensor, (vectors, flags, turns, present, live, labels, tags)))
