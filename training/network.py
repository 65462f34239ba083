"""The reader in torch: the encoder as it ships, frozen, with low-rank adapters and two heads."""

from collections.abc import Mapping
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

from host.language.model.encoder import HEADS, LAYERS, PROJECTIONS, Encoder
from host.language.model.inputs import FLAGS
from host.language.model.tagging import TAGS
from training.batches import LABELS, UNTAGGED, Batch

_RANK = 32
_DROPOUT = 0.05


class Network:
    def __init__(self, encoder: Encoder, labels: int) -> None:
        self.training = True
        self._frozen = {name: torch.from_numpy(array) for name, array in encoder.weights.items()}
        width = len(self._frozen["input.gain"])
        self.trained = {
            "flag vectors": torch.zeros(len(FLAGS), width),
            "label head": torch.zeros(width, labels),
            "label bias": torch.zeros(labels),
            "tag head": torch.zeros(width, len(TAGS)),
            "tag bias": torch.zeros(len(TAGS)),
        }
        names = (f"{n}.{projection}" for n in range(LAYERS) for projection in PROJECTIONS)
        shapes = {"turns": (2 * width, width), **{name: self._frozen[name].shape for name in names}}
        for name, (inputs, outputs) in shapes.items():
            self.trained[f"{name}.down"] = torch.randn(inputs, _RANK) * (3 * inputs) ** -0.5
            self.trained[f"{name}.up"] = torch.zeros(_RANK, outputs)
        for tensor in self.trained.values():
            tensor.requires_grad_()

    def __call__(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """The log-odds of each label that competes for a line, and of each tag that is known."""
        trained, (lines, positions) = self.trained, batch.present.nonzero(as_tuple=True)
        turns = batch.turns @ trained["turns.down"] @ trained["turns.up"]
        state = batch.vectors + batch.flags @ trained["flag vectors"]
        state = (
            state + self._frozen["positions"][positions] + turns[lines] * (positions == 0)[:, None]
        )
        state = functional.dropout(self._normalised(state, "input"), _DROPOUT, self.training)
        for n in range(LAYERS):
            attended = _attention(self._project(state, f"{n}.attend"), batch.present)
            state = self._normalised(state + self._project(attended, f"{n}.merge"), f"{n}.merge")
            widened = functional.gelu(self._project(state, f"{n}.widen"))
            state = self._normalised(state + self._project(widened, f"{n}.narrow"), f"{n}.narrow")
        state = functional.dropout(state, _DROPOUT, self.training)
        mean = torch.zeros_like(turns).index_add(0, lines, state) / batch.present.sum(
            1, keepdim=True
        )
        labels = mean @ trained["label head"] + trained["label bias"]
        tags = state[batch.tags != UNTAGGED] @ trained["tag head"] + trained["tag bias"]
        return labels.masked_fill(~batch.live, -1e4), tags

    def load(self, weights: Mapping[str, Any]) -> None:
        """A request that the weights have never heard of starts from nothing."""
        for name, tensor in self.trained.items():
            array = torch.from_numpy(weights[name].copy())
            if not name.startswith("label"):
                tensor.data = array
                continue
            for place, label in enumerate(weights["labels"]):
                if label in LABELS:
                    tensor.data[..., LABELS.index(label)] = array[..., place]

    def arrays(self) -> dict[str, Any]:
        return {name: tensor.detach().numpy() for name, tensor in self.trained.items()}

    def _project(self, inputs: Tensor, name: str) -> Tensor:
        outputs = torch.addmm(self._frozen[f"{name}.bias"], inputs, self._frozen[name])
        return outputs.addmm_(inputs @ self.trained[f"{name}.down"], self.trained[f"{name}.up"])

    def _normalised(self, state: Tensor, name: str) -> Tensor:
        gain, shift = self._frozen[f"{name}.gain"], self._frozen[f"{name}.shift"]
        return functional.layer_norm(state, gain.shape, gain, shift, 1e-12)


def _attention(projected: Tensor, present: Tensor) -> Tensor:
    """Lines of like length are padded together, since this is the one step that needs it."""
    lengths = present.sum(1)
    starts, outputs, places = lengths.cumsum(0) - lengths, [], []
    for group in lengths.argsort().tensor_split([len(lengths) * 3 // 4]):
        if len(group):
            mask = present[group, : int(lengths[group].max())]
            index = (starts[group, None] + torch.arange(mask.shape[1])) * mask
            padded = projected.index_select(0, index.flatten()).view(*mask.shape, 3, HEADS, -1)
            attended = functional.scaled_dot_product_attention(
                *padded.permute(2, 0, 3, 1, 4), attn_mask=mask[:, None, None]
            )
            outputs.append(attended.transpose(1, 2).flatten(2)[mask])
            places.append(index[mask])
    return torch.cat(outputs).index_select(0, torch.cat(places).argsort())
