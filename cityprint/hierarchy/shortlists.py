"""Each cluster's nearest few, with a lower bound on the gap to each.

A row is sorted by bound, and its last bound also holds for every cluster that is not listed.
In both linkages a merged cluster is no nearer to a third than the nearer of its parts was, so
bounds stay true as others merge, and are only tightened when they matter.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cityprint.hierarchy.clusters import Clusters, gap_between, live_slot
from cityprint.jit import kernel

# Fills the end of a row, where only the bound on unlisted clusters is left.
NOBODY = np.iinfo(np.int64).max
# Gaps this close differ by float64 rounding alone, and count as tied.
_TIE = 1 + 1e-13


class Shortlists(NamedTuple):
    bounds: NDArray[np.float64]
    slots: NDArray[np.int64]


def blank(count: int, length: int) -> Shortlists:
    return Shortlists(np.full((count, length), np.inf), np.full((count, length), NOBODY))


@kernel()
def precedes(bound: float, slot: int, other_bound: float, other_slot: int) -> bool:
    return bound < other_bound or (bound == other_bound and slot < other_slot)


@kernel()
def offer(lists: Shortlists, row: int, bound: float, slot: int) -> None:
    """Insert an entry if it is among the nearest. The order of offers makes no difference."""
    bounds, slots = lists
    at = length = bounds.shape[1]
    while at > 0 and precedes(bound, slot, bounds[row, at - 1], slots[row, at - 1]):
        if at < length:
            bounds[row, at], slots[row, at] = bounds[row, at - 1], slots[row, at - 1]
        at -= 1
    if at < length:
        bounds[row, at], slots[row, at] = bound, slot


@kernel()
def _take(lists: Shortlists, merged_into: NDArray[np.int64], row: int, slot: int) -> float:
    """Remove the entries that are now part of `slot`, and return the bound on the gap to it."""
    bounds, slots = lists
    least = unlisted = bounds[row, -1]
    kept = 0
    for at in range(bounds.shape[1]):
        if slots[row, at] == NOBODY:
            break
        live = live_slot(merged_into, slots[row, at])
        if live != slot:
            bounds[row, kept], slots[row, kept] = bounds[row, at], live
            kept += 1
        elif bounds[row, at] < least:
            least = bounds[row, at]
    for at in range(kept, bounds.shape[1]):
        bounds[row, at], slots[row, at] = unlisted, NOBODY
    return least


@kernel()
def tighten(clusters: Clusters, lists: Shortlists, a: int) -> tuple[int, float, bool]:
    """Measure the gap to the first on a's list: its slot, the gap, and whether the bound held."""
    b = live_slot(clusters.merged_into, lists.slots[a, 0])
    gap = gap_between(clusters, a, b)
    is_nearest = gap <= lists.bounds[a, 0] * _TIE
    if not is_nearest:
        _take(lists, clusters.merged_into, a, b)
        offer(lists, a, gap, b)
    return b, gap, is_nearest


@kernel()
def settle(clusters: Clusters, lists: Shortlists, rows: NDArray[np.int64]) -> None:
    """Tighten each list until it starts with the nearest cluster of all, or has run out."""
    for a in rows:
        while lists.slots[a, 0] != NOBODY and not tighten(clusters, lists, a)[2]:
            pass


@kernel()
def _merged_bound(
    size_a: int, size_b: int, size_other: int, to_a: float, to_b: float, gap: float
) -> float:
    """The Lance-Williams formula: Ward's, or UPGMA's when `size_other` is 0."""
    excess_a = to_a - gap if to_a > gap else 0.0
    excess_b = to_b - gap if to_b > gap else 0.0
    excess = (size_a + size_other) * excess_a + (size_b + size_other) * excess_b
    return gap + excess / (size_a + size_b + size_other)


@kernel()
def combine(clusters: Clusters, lists: Shortlists, a: int, b: int, gap: float) -> None:
    """Give `a` the list of its union with `b`, before they merge. The last row is scratch."""
    bounds, slots = lists
    sizes, merged_into, is_ward = clusters.sizes, clusters.merged_into, clusters.is_ward
    union = len(bounds) - 1
    # Ward's bound grows with the third cluster's size, so a single item is the worst case.
    unlisted = _merged_bound(sizes[a], sizes[b], 1 * is_ward, bounds[a, -1], bounds[b, -1], gap)
    for at in range(bounds.shape[1]):
        bounds[union, at], slots[union, at] = unlisted, NOBODY
    for row in (a, b):
        while slots[row, 0] != NOBODY:
            other = live_slot(merged_into, slots[row, 0])
            to_a, to_b = _take(lists, merged_into, a, other), _take(lists, merged_into, b, other)
            if other != a and other != b:
                bound = _merged_bound(sizes[a], sizes[b], sizes[other] * is_ward, to_a, to_b, gap)
                offer(lists, union, bound, other)
    for at in range(bounds.shape[1]):
        bounds[a, at], slots[a, at] = bounds[union, at], slots[union, at]
        bounds[b, at] = np.inf
