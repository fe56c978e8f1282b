"""A softmax head on frozen features, trained by L-BFGS with one pass over them per epoch.

Scores are linear in the weights, so a line search needs no further pass. Held-out rows ride
along with no weight, which spares a copy of the features and gives the validation curve.
"""

from collections import deque
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cityprint.imagery.matrix import Matrix

_HISTORY = 10
_SUFFICIENT_DECREASE = 1e-4
_MAX_HALVINGS = 30
_CONVERGED = 1e-7
# Smaller probabilities would become denormal numbers, on which processors crawl.
_LEAST_SCORE = -40.0


class Head(NamedTuple):
    """`scores` has a row per tested photo. `curve` has a row per epoch, which holds
    the summed loss and the errors in training, then the same among the tested photos."""

    scores: NDArray[np.float64]
    curve: NDArray[np.float64]


class _State(NamedTuple):
    weights: Matrix  # a row per class, with its intercept last
    scores: Matrix  # a row per class, a column per photo
    probabilities: Matrix
    losses: NDArray[np.float64]
    is_wrong: NDArray[np.bool_]
    objective: float


def train(
    features: Matrix,
    labels: NDArray[np.int64],
    is_training: NDArray[np.bool_],
    is_tested: NDArray[np.bool_],
    penalty: float,
    epochs: int,
) -> Head:
    """Minimise the summed cross-entropy plus `penalty` / 2 times the squared weights.

    Labels run from 0, and each must occur in training.
    """
    counts = np.bincount(labels[is_training])
    truth = labels, np.arange(len(labels))

    def state_at(weights: Matrix, scores: Matrix) -> _State:
        shares = scores - scores.max(axis=0)
        own = shares[truth]
        np.exp(np.maximum(shares, _LEAST_SCORE, out=shares), out=shares)
        totals = shares.sum(axis=0)
        shares /= totals
        losses = np.log(totals, dtype=np.float64) - own
        size = np.square(weights[:, :-1]).sum(dtype=np.float64)
        objective = losses[is_training].sum() + penalty / 2 * size
        return _State(weights, scores, shares, losses, own < 0, objective)

    def gradient_at(state: _State) -> Matrix:
        residuals = state.probabilities
        residuals[truth] -= 1
        residuals *= is_training
        slopes = residuals @ features + penalty * state.weights[:, :-1]
        return np.column_stack([slopes, residuals.sum(axis=1)])

    def progress(state: _State) -> list[float]:
        parts = state.losses, state.is_wrong
        return [part[rows].sum() for rows in (is_training, is_tested) for part in parts]

    weights = np.zeros((len(counts), features.shape[1] + 1), np.float32)
    weights[:, -1] = np.log(counts / counts.sum())
    state = state_at(weights, np.repeat(weights[:, -1:], len(labels), axis=1))
    curve, history = [], _History(first_scale=len(counts) / (counts.sum() + penalty))
    for _ in range(epochs):
        gradient = gradient_at(state)
        direction = history.direction(state.weights, gradient)
        change = direction[:, :-1] @ features.T
        change += direction[:, -1:]
        slope = float(np.vdot(gradient, direction))
        for halving in range(_MAX_HALVINGS):
            trial = state_at(state.weights + direction, state.scores + change)
            if trial.objective <= state.objective + _SUFFICIENT_DECREASE * slope / 2**halving:
                break
            direction /= 2
            change /= 2
        gain, state = state.objective - trial.objective, trial
        curve.append(progress(state))
        if gain <= _CONVERGED * state.objective:
            break
    return Head(state.scores[:, is_tested].T.astype(np.float64), np.array(curve))


class _History:
    """The last steps and their changes of gradient (Nocedal and Wright, algorithm 7.4)."""

    def __init__(self, first_scale: float) -> None:
        self._pairs: deque[tuple[Matrix, Matrix, float]] = deque(maxlen=_HISTORY)
        self._scale = float(first_scale)
        self._last: tuple[Matrix, Matrix] | None = None

    def direction(self, weights: Matrix, gradient: Matrix) -> Matrix:
        if self._last:
            step, turn = weights - self._last[0], gradient - self._last[1]
            if (curvature := float(np.vdot(step, turn))) > 0:
                self._pairs.append((step, turn, curvature))
                self._scale = curvature / float(np.vdot(turn, turn))
        self._last = weights, gradient
        direction, shares = -gradient, []
        for step, turn, curvature in reversed(self._pairs):
            shares.append(float(np.vdot(step, direction)) / curvature)
            direction -= shares[-1] * turn
        direction *= self._scale
        for step, turn, curvature in self._pairs:
            direction += (shares.pop() - float(np.vdot(turn, direction)) / curvature) * step
        return direction
