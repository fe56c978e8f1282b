"""Ridge regression that picks its own penalty by cross-validation within its training rows."""

import numpy as np
from numpy.typing import NDArray

from cityprint.imagery.folds import Split
from cityprint.imagery.matrix import Matrix

# Per training row, on standardised features; from all but the mean to all but least squares.
PENALTIES = 10 ** np.arange(4, -4.5, -0.5)

_TOLERANCE = 1e-5
_MAX_STEPS = 300
_PATIENCE = 2
_CLEARLY_WORSE = 1.01


def fit(
    features: Matrix, target: NDArray[np.float64], inner: Split
) -> tuple[NDArray[np.float64], float, float]:
    """The weights, intercept and penalty. `inner` must have a fold that can be scored.

    The inner fits and the final one share each pass over the features. Penalties fall until the
    inner error is clearly past its least, each solution starting from the one before.
    """
    usable = [f for f in np.unique(inner.folds) if inner.training[f].any()]
    is_tested = inner.folds == np.array(usable)[:, None]
    masks = np.vstack([inner.training[usable], np.ones(len(target), bool)])
    shares = (masks / masks.sum(axis=1, keepdims=True)).astype(np.float32)
    offset = target.mean()
    centred = (target - offset).astype(np.float32)

    weights = np.zeros((len(masks), features.shape[1]), np.float32)
    moments = _covariances(np.broadcast_to(centred, masks.shape), shares, features)
    fits, errors = [], []
    for penalty in PENALTIES.tolist():
        weights = _solve(features, shares, moments, penalty, weights)
        residuals = centred - weights @ features.T
        intercepts = (residuals * shares).sum(axis=1, keepdims=True)
        errors.append(np.square(residuals - intercepts)[:-1][is_tested].sum(dtype=np.float64))
        fits.append((weights[-1].astype(np.float64), offset + intercepts[-1, 0], penalty))
        if min(errors[-_PATIENCE:]) > _CLEARLY_WORSE * min(errors):
            break
    return fits[np.argmin(errors)]


def _covariances(values: Matrix, shares: Matrix, features: Matrix) -> Matrix:
    """Of each row of `values` with each feature, over the rows that its `shares` weigh."""
    return ((values - (values * shares).sum(axis=1, keepdims=True)) * shares) @ features


def _solve(
    features: Matrix, shares: Matrix, moments: Matrix, penalty: float, start: Matrix
) -> Matrix:
    """Conjugate gradients, for each row at once. No features × features table is ever formed."""

    def times(vectors: Matrix) -> Matrix:
        return _covariances(vectors @ features.T, shares, features) + penalty * vectors

    def dots(left: Matrix, right: Matrix) -> Matrix:
        return (left * right).sum(axis=1, keepdims=True)

    def ratio(above: Matrix, below: Matrix) -> Matrix:
        return np.divide(above, below, out=np.zeros_like(above), where=below > 0)

    weights, residual = start.copy(), moments - times(start)
    direction, size = residual.copy(), dots(residual, residual)
    enough = _TOLERANCE**2 * dots(moments, moments)
    for _ in range(_MAX_STEPS):
        if (size <= enough).all():
            break
        image = times(direction)
        step = ratio(size, dots(direction, image)) * (size > enough)
        weights += step * direction
        residual -= step * image
        previous, size = size, dots(residual, residual)
        direction = residual + ratio(size, previous) * direction
    return weights
