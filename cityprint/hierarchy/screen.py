"""Filling shortlists from float32 matrix products, one tile at a time.

The products only ever give lower bounds. Every gap that decides a merge is measured in float64.
"""

from concurrent.futures import Executor
from contextlib import nullcontext
from functools import partial
from itertools import pairwise
from math import ceil
from threading import Lock
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cityprint.hierarchy.clusters import Clusters, gap_between
from cityprint.hierarchy.shortlists import Shortlists, blank, offer, precedes
from cityprint.jit import kernel

_TILE = 1024
_FLOAT32_ROUNDOFF = 2.0**-24
# More than underflow can take from a product of centroids whose coordinates are within ±1.
_UNDERFLOW = 1e-30


class _Packed(NamedTuple):
    """float32 copies of the live clusters, with no holes between them."""

    points: NDArray[np.float32]
    offsets: NDArray[np.float32]  # |centroid|² + spread, less the cluster's share of the error
    weights: NDArray[np.float32]
    nodes: NDArray[np.int64]


class Screen:
    def __init__(self, clusters: Clusters, pool: Executor) -> None:
        count, dimensions = clusters.centroids.shape
        self._clusters = clusters
        self._pool = pool
        # Shuffled, because sorted rows would make every new column the nearest so far.
        self._slots = np.random.default_rng(0).permutation(count)
        self._packed = _Packed(
            np.empty((count, dimensions), np.float32),
            np.empty(count, np.float32),
            np.empty(count, np.float32),
            np.full(count, -1),
        )

    def refill(self, lists: Shortlists, batch: NDArray[np.int64], *, is_exact: bool) -> None:
        """Compare the clusters of `batch` with all others, and replace their lists.

        With `is_exact` the lists hold measured gaps, for neighbours that float32 cannot rank.
        """
        self._bring_to_front(batch)
        count, points = len(batch), self._packed.points
        _pack(self._clusters, self._packed, self._slots)
        found = blank(count, lists.bounds.shape[1])
        sift = partial(_sift, self._clusters, self._packed, self._slots, found, is_exact)
        inside = _blocks(0, count) if count > _TILE else [range(count)]
        locks = {block: Lock() for block in inside}

        def compare(rows: range, columns: range) -> None:
            products = points[rows.start : rows.stop] @ points[columns.start : columns.stop].T
            is_mutual = columns != rows and columns in locks
            with locks[rows], locks[columns] if is_mutual else nullcontext():
                sift(products, rows.start, columns.start, is_mutual)

        # Pairs within the batch are multiplied once. Going diagonal by diagonal, the tiles in
        # flight seldom want the same lock.
        tiles = [
            (rows, inside[at + step])
            for step in range(len(inside))
            for at, rows in enumerate(inside[: len(inside) - step])
        ]
        tiles += [
            (rows, columns) for columns in _blocks(count, len(self._slots)) for rows in inside
        ]
        list(self._pool.map(compare, *zip(*tiles, strict=True)))
        lists.bounds[self._slots[:count]], lists.slots[self._slots[:count]] = found

    def _bring_to_front(self, batch: NDArray[np.int64]) -> None:
        """Drop merged clusters and put `batch` first, moving as few others as possible."""
        sizes = self._clusters.sizes
        is_live = sizes[self._slots] > 0
        live = int(np.count_nonzero(is_live))
        _swap_forward(self._slots, is_live, live)
        self._slots = self._slots[:live]
        in_batch = np.zeros(len(sizes), bool)
        in_batch[batch] = True
        _swap_forward(self._slots, in_batch[self._slots], len(batch))


def _swap_forward(values: NDArray[np.int64], is_wanted: NDArray[np.bool_], count: int) -> None:
    leaving, coming = np.flatnonzero(~is_wanted[:count]), count + np.flatnonzero(is_wanted[count:])
    values[leaving], values[coming] = values[coming], values[leaving]


def _blocks(start: int, stop: int) -> list[range]:
    """Blocks of equal size, and an even number of them, to keep the threads equally busy."""
    edges = np.linspace(start, stop, 2 * ceil((stop - start) / (2 * _TILE)) + 1).astype(int)
    return [range(first, last) for first, last in pairwise(edges) if first < last]


@kernel(fastmath={"reassoc", "contract"})
def _pack(clusters: Clusters, packed: _Packed, slots: NDArray[np.int64]) -> None:
    """Copy the clusters that have moved or grown."""
    centroids, points = clusters.centroids, packed.points
    dimensions = centroids.shape[1]
    # Summed in any order, 2 a·b is off by at most γ(|a|² + |b|²), with γ = ku / (1 − ku) for k
    # roundings. Sixteen more cover the conversions to float32 and the formula in `_sift`.
    roundoff = (dimensions + 16) * _FLOAT32_ROUNDOFF
    error = roundoff / (1 - roundoff)
    for at in range(len(slots)):
        slot = slots[at]
        if packed.nodes[at] != clusters.nodes[slot]:
            offset = clusters.spreads[slot]
            for axis in range(dimensions):
                points[at, axis] = centroids[slot, axis]
                offset += centroids[slot, axis] * centroids[slot, axis]
            packed.offsets[at] = offset * (1 - error) - _UNDERFLOW
            packed.weights[at] = clusters.weights[slot]
            packed.nodes[at] = clusters.nodes[slot]


@kernel()
def _sift(
    clusters: Clusters,
    packed: _Packed,
    slots: NDArray[np.int64],
    found: Shortlists,
    is_exact: bool,
    products: NDArray[np.float32],
    top: int,
    left: int,
    is_mutual: bool,
) -> None:
    """Offer a tile's pairs to the rows' lists, and with `is_mutual` to the columns' lists too."""
    height, width = products.shape
    offsets, weights = packed.offsets[left:], packed.weights[left:]
    limits = np.empty(width, np.float32)
    for j in range(width):
        limits[j] = found.bounds[left + j, -1] if is_mutual else -np.inf
    flags = np.zeros((width + 7) // 8 * 8, np.uint8)
    words = flags.view(np.uint64)
    for i in range(height):
        row, bounds = top + i, products[i]
        offset, weight = packed.offsets[row], packed.weights[row]
        limit = np.float32(found.bounds[row, -1])
        # The products become bounds, in place.
        for j in range(width):
            bound = (offset + offsets[j] - (bounds[j] + bounds[j])) / (weight + weights[j])
            bounds[j] = bound
            flags[j] = (bound <= limit) | (bound <= limits[j])
        # Few pairs pass, so their flags are skipped eight at a time.
        for word in range(len(words)):
            if words[word] == 0:
                continue
            for j in range(8 * word, 8 * word + 8):
                column = left + j
                if not flags[j] or column == row:
                    continue
                gap = np.float64(bounds[j]) if bounds[j] > 0 else 0.0
                for_row = precedes(gap, slots[column], found.bounds[row, -1], found.slots[row, -1])
                for_column = is_mutual and precedes(
                    gap, slots[row], found.bounds[column, -1], found.slots[column, -1]
                )
                if is_exact and (for_row or for_column):
                    gap = gap_between(clusters, slots[row], slots[column])
                if for_row:
                    offer(found, row, gap, slots[column])
                if for_column:
                    offer(found, column, gap, slots[row])
                    limits[j] = found.bounds[column, -1]
