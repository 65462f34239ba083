"""The reader in torch: the encoder as it ships, frozen, with low-rank adapters and two heads."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from host.language.model.encoder import HEADS, LAYERS, PROJECTIONS, Encoder
from host.language.model.inputs import FLAGS
from host.language.model.tagging import TAGS

_RANK = 32
_DROPOUT = 0.05


class Network(nn.Module):
    def __init__(self, encoder: Encoder, labels: int) -> None:
        super().__init__()
        self._frozen = {name: torch.from_numpy(array) for name, array in encoder.weights.items()}
        width = len(self._frozen["input.gain"])
        self.trained = {
            "flag vectors": torch.zeros(len(FLAGS), width),
            "label head": torch.zeros(width, labels),
            "label bias": torch.zeros(labels),
            "tag head": torch.zeros(width, len(TAGS)),
            "tag bias": torch.zeros(len(TAGS)),
        }
        for name in (f"{n}.{projection}" for n in range(LAYERS) for projection in PROJECTIONS):
            inputs, outputs = self._frozen[name].shape
            self.trained[f"{name}.down"] = torch.randn(inputs, _RANK) * (3 * inputs) ** -0.5
            self.trained[f"{name}.up"] = torch.zeros(_RANK, outputs)
        for tensor in self.trained.values():
            tensor.requires_grad_()

    def forward(self, vectors: Tensor, flags: Tensor, present: Tensor) -> tuple[Tensor, Tensor]:
        """The log-odds of each label for each line, and of each tag at each position."""
        trained, (lines, length, width) = self.trained, vectors.shape
        state = self._normalised(vectors + flags @ trained["flag vectors"], "input").flatten(0, 1)
        state = functional.dropout(state, _DROPOUT, self.training)
        for n in range(LAYERS):
            projected = self._project(state, f"{n}.attend").view(lines, length, 3, HEADS, -1)
            queries, keys, values = projected.permute(2, 0, 3, 1, 4)
            attended = functional.scaled_dot_product_attention(
                queries, keys, values, present[:, None, None, :]
            )
            merged = self._project(attended.transpose(1, 2).reshape(-1, width), f"{n}.merge")
            state = self._normalised(state + merged, f"{n}.merge")
            widened = functional.gelu(self._project(state, f"{n}.widen"))
            state = self._normalised(state + self._project(widened, f"{n}.narrow"), f"{n}.narrow")
        state = functional.dropout(state, _DROPOUT, self.training).view(lines, length, width)
        mean = (state * present[..., None]).sum(1) / present.sum(1, keepdim=True)
        return (
            mean @ trained["label head"] + trained["label bias"],
            state @ trained["tag head"] + trained["tag bias"],
        )

    def arrays(self) -> dict[str, Any]:
        return {name: tensor.detach().numpy() for name, tensor in self.trained.items()}

    def _project(self, inputs: Tensor, name: str) -> Tensor:
        outputs = torch.addmm(self._frozen[f"{name}.bias"], inputs, self._frozen[name])
        return outputs.addmm_(inputs @ self.trained[f"{name}.down"], self.trained[f"{name}.up"])

    def _normalised(self, state: Tensor, name: str) -> Tensor:
        gain, shift = self._frozen[f"{name}.gain"], self._frozen[f"{name}.shift"]
        return functional.layer_norm(state, gain.shape, gain, shift, 1e-12)
