"""The one optimiser, L-BFGS, and the loss that every fit gives it.

SciPy has both, but would be the largest package on a Pi, for a command that few people run.
"""

from collections import deque
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Cost = Callable[[Floats], tuple[float, Floats]]  # of some weights, with its slope

_MEMORY = 30  # steps, from which the curvature is estimated
_MOST_STEPS = 1000
_SETTLED = 1e-10  # a step that promises less than this share of the cost is not taken


def shares_of(scores: Floats) -> Floats:
    """Each row's scores as chances. A score of minus infinity is no choice at all."""
    odds: Floats = np.exp(scores - scores.max(axis=1, keepdims=True))
    odds /= odds.sum(axis=1, keepdims=True)
    return odds


def log_loss(scores: Floats, truth: Floats) -> tuple[float, Floats]:
    """With its slope by each score. `truth` has each row's weight at the place of its winner."""
    totals, counts = np.logaddexp.reduce(scores, axis=1), truth.sum(axis=1)
    loss = counts @ totals - truth[truth > 0] @ scores[truth > 0]
    return float(loss), counts[:, np.newaxis] * shares_of(scores) - truth


def minimise(cost: Cost, start: Floats) -> Floats:
    """The weights at which a smooth, convex cost is least."""
    weights, (height, slope) = start, cost(start)
    past: deque[tuple[Floats, Floats]] = deque(maxlen=_MEMORY)
    for _ in range(_MOST_STEPS):
        step = -_against_curvature(slope, past)
        while (promise := -np.vdot(slope, step)) > _SETTLED * max(1, abs(height)):
            new_height, new_slope = cost(weights + step)
            if height - new_height >= promise / 1000:
                break
            step /= 2
        else:
            break
        if np.vdot(step, new_slope - slope) > 0:
            past.append((step, new_slope - slope))
        weights, height, slope = weights + step, new_height, new_slope
    return weights


def _against_curvature(slope: Floats, past: deque[tuple[Floats, Floats]]) -> Floats:
    """The slope divided by the curvature that past steps met, each with its change of slope."""
    if not past:
        return slope / max(1.0, float(np.linalg.norm(slope)))
    parts = []
    for step, change in reversed(past):
        parts.append(np.vdot(step, slope) / np.vdot(step, change))
        slope = slope - parts[-1] * change
    step, change = past[-1]
    slope = slope * float(np.vdot(step, change) / np.vdot(change, change))
    for step, change in past:
        slope = slope + (parts.pop() - np.vdot(change, slope) / np.vdot(step, change)) * step
    return slope
