"""Distances between places' profiles: the nearest ones, and how far two lenses agree."""

from collections.abc import Iterator, Sequence
from itertools import product

import numpy as np
from numpy.typing import NDArray
from scipy.spatial import KDTree
from scipy.spatial.distance import pdist, squareform

from cityprint import budget
from cityprint.standardise import standardise

# One row per place and one column per measure. A place that lacks the lens has a row of NaN.
Scores = NDArray[np.float64]
Rows = NDArray[np.intp]

# A Mantel test costs the square of the places for each permutation.
MANTEL_PLACES = 400
PERMUTATIONS = 999


def nearest(
    lenses: Sequence[Scores], count: int
) -> Iterator[tuple[Rows, Rows, NDArray[np.float64], int]]:
    """Batches of (place, other, distance, lenses shared) that hold each place's nearest `count`.

    The distance is the root mean square gap in z: over a lens's measures, then over the lenses
    that both places have. It is Euclidean between any two groups of places that each have one
    set of lenses, so a k-d tree per pair of groups finds it exactly.
    """
    sets, groups = np.unique([_has(scores) for scores in lenses], axis=1, return_inverse=True)
    for own, other in product(range(sets.shape[1]), repeat=2):
        shared = np.flatnonzero(sets[:, own] & sets[:, other]).tolist()
        if not shared:
            continue
        points = np.hstack([lenses[n] / np.sqrt(lenses[n].shape[1] * len(shared)) for n in shared])
        places, others = np.flatnonzero(groups == own), np.flatnonzero(groups == other)
        ranks = range(1, min(count + 1, len(others)) + 1)
        distances, found = KDTree(points[others]).query(
            points[places], k=ranks, workers=budget.threads()
        )
        places, others = places.repeat(len(ranks)), others[found.ravel()]
        differ = places != others
        yield places[differ], others[differ], distances.ravel()[differ], len(shared)


def mantel(first: Scores, second: Scores) -> tuple[int, float | None, float | None]:
    """The places compared, Pearson's r between their distances in two lenses, and its p-value.

    Mantel (1967): distances are not independent, so chance is judged by shuffling the places.
    """
    random = np.random.default_rng(0)
    places = random.permutation(np.flatnonzero(_has(first) & _has(second)))[:MANTEL_PLACES]
    if len(places) < 4:
        return len(places), None, None
    a, b = (squareform(standardise(pdist(scores[places]))) for scores in (first, second))
    if not (a.any() and b.any()):
        return len(places), None, None

    def r(order: Rows) -> float:
        return float(np.vdot(a, b[order].take(order, axis=1)) / (a.size - len(a)))

    observed = r(np.arange(len(a)))
    as_high = sum(r(random.permutation(len(a))) > observed - 1e-9 for _ in range(PERMUTATIONS))
    return len(places), observed, (as_high + 1) / (PERMUTATIONS + 1)


def _has(scores: Scores) -> NDArray[np.bool_]:
    return ~np.isnan(scores[:, 0])
