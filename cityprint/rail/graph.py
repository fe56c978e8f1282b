"""The two forms of a network, and what every community method needs of them."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.sparse.csgraph import connected_components

Integers = NDArray[np.integer]
Floats = NDArray[np.float64]


class Patterns(NamedTuple):
    """Trains that serve the same stations, merged: one row of `stops` for `trains` trains."""

    stops: csr_array
    trains: Integers

    @classmethod
    def of(cls, pattern: Integers, station: Integers, trains: Integers) -> "Patterns":
        """From one entry per pattern and station, both numbered from 0."""
        stops = csr_array((np.ones(len(pattern), np.int64), (pattern, station)))
        per_pattern = np.zeros(stops.shape[0], np.int64)
        per_pattern[pattern] = trains
        return cls(stops, per_pattern)


def projection(stations: int, a: Integers, b: Integers, trains: Integers) -> csr_array:
    """The symmetric matrix of trains between stations, from each pair given once."""
    upper = csr_array((trains.astype(np.int64), (a, b)), shape=(stations, stations))
    return upper + upper.T


def rows_of(matrix: csr_array) -> Integers:
    """The row of each stored entry."""
    return np.repeat(np.arange(matrix.shape[0], dtype=np.int32), np.diff(matrix.indptr))


def components(matrix: csr_array) -> Integers:
    # On a symmetric matrix the strong components are the same, and need no transpose.
    return by_size(connected_components(matrix, connection="strong")[1])


def by_size(labels: Integers) -> Integers:
    """The same groups numbered from 0, largest first, then by their first member."""
    _, first, group, sizes = np.unique(
        labels, return_index=True, return_inverse=True, return_counts=True
    )
    return np.argsort(np.lexsort((first, -sizes)))[group]


def modularity(matrix: csr_array, labels: Integers) -> float:
    """Newman's Q: the share of weight within groups, less the share that chance gives."""
    total = matrix.data.sum()
    if not total:
        return np.nan
    is_within = np.repeat(labels, np.diff(matrix.indptr)) == labels[matrix.indices]
    shares = np.bincount(labels, matrix.sum(axis=1)) / total
    return float((matrix.data * is_within).sum() / total - (shares**2).sum())
