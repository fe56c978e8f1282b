"""The spectrum of a network, and communities from its second eigenvector."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.linalg import eigh
from scipy.sparse import csr_array
from scipy.sparse.linalg import eigsh

from cityprint.rail.graph import Floats, Integers, by_size, components, modularity, rows_of

# How many eigenvalues are given at each end of a spectrum that is too large to give whole.
END_VALUES = 20

_DENSE_STATIONS = 100
_LIMB = 1
_LAST_EIGENVECTOR = 4


class Spectrum(NamedTuple):
    """Eigenvalues with their rank from the top, and the first eigenvector by station."""

    rank: Integers
    eigenvalue: Floats
    eigenvector: Floats


class Rules(NamedTuple):
    threshold: float
    min_stations: int
    min_modularity: float


def spectrum(weights: csr_array, whole_up_to: int) -> Spectrum | None:
    if not weights.nnz:
        return None
    matrix, count = weights.astype(np.float64), weights.shape[0]
    rank = np.arange(1, count + 1)
    if count <= whole_up_to:
        values = eigh(matrix.toarray(), eigvals_only=True, overwrite_a=True, check_finite=False)
    else:
        # An eigenvalue's error is about the square of the residual that `tol` bounds.
        options = {"which": "BE", "v0": _start(count), "tol": 1e-7, "return_eigenvectors": False}
        values = np.sort(eigsh(matrix, 2 * END_VALUES, **options))
        rank = np.r_[rank[:END_VALUES], rank[-END_VALUES:]]
    return Spectrum(rank, values[::-1], np.abs(_leading(matrix, 1)[0]))


def spectral_levels(
    weights: csr_array, levels: int, rules: Rules
) -> list[tuple[Integers, NDArray[np.bool_]]]:
    """For each level, the stations' communities and whether each was left in a neutral limb."""
    matrix = weights.astype(np.float64).log1p()
    count = matrix.shape[0]
    labels, is_neutral = np.zeros(count, np.int64), np.zeros(count, bool)
    found: list[tuple[Integers, NDArray[np.bool_]]] = []
    splittable = [(np.arange(count), matrix)]
    while len(found) < levels:
        # A limb is split within the level; the two sides wait for the next.
        pending, splittable = splittable, []
        while pending:
            for stations, piece in _connected(*pending.pop()):
                # Groups are disjoint, so a member's number can serve as the label.
                labels[stations] = stations[0]
                if (sides := _sides(piece, rules)) is not None:
                    for side, members in _groups(sides):
                        labels[stations[members]] = stations[members[0]]
                        is_neutral[stations[members]] = side == _LIMB
                        part = stations[members], piece[members][:, members]
                        (pending if side == _LIMB else splittable).append(part)
        if found and np.array_equal(by_size(labels), found[-1][0]):
            break
        found.append((by_size(labels), is_neutral.copy()))
    return found


def _sides(matrix: csr_array, rules: Rules) -> Integers | None:
    """0 and 2 for the two communities and 1 for the limb, or None if there is no structure."""
    if matrix.shape[0] < rules.min_stations:
        return None
    sums = matrix.sum(axis=1)
    scale = 1 / np.sqrt(sums + sums.mean())
    scaled = matrix.copy()
    scaled.data *= scale[rows_of(matrix)] * scale[matrix.indices]
    for count in range(2, min(_LAST_EIGENVECTOR, matrix.shape[0]) + 1):
        first, *_, vector = _leading(scaled, count)
        # Multiplied out, as the first eigenvector can underflow far along a branch.
        bound = rules.threshold * np.abs(first)
        sides = _LIMB + (vector > bound).astype(np.int64) - (vector < -bound)
        if modularity(matrix, sides) >= rules.min_modularity:
            return sides
        # With one side empty, the vector has picked out one small knot of stations, and says
        # nothing about the rest.
        if sides.min() < _LIMB < sides.max():
            break
    return None


def _connected(stations: Integers, matrix: csr_array) -> list[tuple[Integers, csr_array]]:
    groups = _groups(components(matrix))
    if len(groups) == 1:
        return [(stations, matrix)]
    return [(stations[members], matrix[members][:, members]) for _, members in groups]


def _groups(labels: Integers) -> list[tuple[int, Integers]]:
    order = np.argsort(labels, kind="stable")
    values, starts = np.unique(labels[order], return_index=True)
    return list(zip(values, np.split(order, starts[1:]), strict=True))


def _leading(matrix: csr_array, count: int) -> Floats:
    """Unit eigenvectors of the largest eigenvalues, one a row, the largest first."""
    if matrix.shape[0] <= _DENSE_STATIONS:
        _, vectors = eigh(matrix.toarray())
    else:
        _, vectors = eigsh(matrix, count, which="LA", v0=_start(matrix.shape[0]), tol=1e-12)
    return vectors.T[::-1][:count]


def _start(count: int) -> Floats:
    return np.random.default_rng(0).uniform(0.5, 1.5, count)
