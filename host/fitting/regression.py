"""Logistic regression. Only developers fit these, so the libraries are not installed for play."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

import numpy as np
from scipy import optimize, sparse, special
from sklearn.linear_model import LogisticRegression

_SHRINKAGE = 0.25
_ENCODING_GAIN = 4.0  # which lets the encoder's small numbers be shrunk that much less
_STEPS = 150


def indicator_matrix(rows: Iterable[Iterable[str]]) -> tuple[list[str], Any]:
    """A column for each feature that more than one row has."""
    sets = [set(row) for row in rows]
    counts = Counter(feature for row in sets for feature in row)
    names = sorted(feature for feature, count in counts.items() if count > 1)
    columns = {name: place for place, name in enumerate(names)}
    cells = [(n, columns[f]) for n, row in enumerate(sets) for f in row if f in columns]
    places = np.array(cells).T
    return names, sparse.csr_matrix((np.ones(len(cells)), places), (len(sets), len(names)))


def fit_softmax(words: Any, encodings: Any, allowed: Any, answers: Any) -> tuple[Any, Any]:
    """Each row competes only among the labels that it is allowed, which scikit-learn cannot do."""
    count, dense = words.shape[1], encodings * _ENCODING_GAIN
    shape, chosen = (count + dense.shape[1], allowed.shape[1]), (np.arange(len(answers)), answers)

    def loss(flat: Any) -> tuple[float, Any]:
        weights = flat.reshape(shape)
        scores = np.where(allowed, words @ weights[:count] + dense @ weights[count:], -np.inf)
        log_shares = special.log_softmax(scores, axis=1)
        errors = np.exp(log_shares)
        errors[chosen] -= 1
        slope = np.vstack([words.T @ errors, dense.T @ errors]) + _SHRINKAGE * weights
        return _SHRINKAGE * flat @ flat / 2 - log_shares[chosen].sum(), slope.ravel()

    options = {"maxiter": _STEPS, "maxcor": 5}
    found = optimize.minimize(
        loss, np.zeros(np.prod(shape)), jac=True, method="L-BFGS-B", options=options
    )
    weights = found.x.reshape(shape)
    return weights[:count], weights[count:] * _ENCODING_GAIN


def fit_binary(features: Any, answers: Any) -> Any:
    model = LogisticRegression(C=2, fit_intercept=False, max_iter=500)
    return model.fit(features, answers).coef_[0]
