"""KMeans over a range of k, the scores of each result, and the choice among them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csc_array
from scipy.spatial.distance import cdist

Points = NDArray[np.float64]
Labels = NDArray[np.int64]

EVERY_K_UP_TO = 50
THINNED_GROWTH = 1.2
THINNED_MAX_K = 1_000

# Restarts matter most where k is small and the result is read; the far tail gets fewer.
_RESTARTS, _TAIL_RESTARTS = 10, 2
_CANDIDATES_PER_SEED = 5
_MAX_ROUNDS = 300
_BLOCK_CELLS = 4_000_000


class Clustering(NamedTuple):
    """Labels run from 0 by falling size. `dunn` is None where no cluster has any extent."""

    k: int
    labels: Labels
    silhouettes: NDArray[np.float64]
    dunn: float | None

    @property
    def silhouette(self) -> float:
        return float(self.silhouettes.mean())


def k_grid(count: int, *, is_full: bool = False) -> list[int]:
    """From 2 to count − 1: every k, or beyond EVERY_K_UP_TO one in each step of a fifth."""
    if is_full:
        return list(range(2, count))
    last = min(count - 1, THINNED_MAX_K)
    grid = list(range(2, min(last, EVERY_K_UP_TO) + 1))
    while grid and grid[-1] < last:
        grid.append(min(round(grid[-1] * THINNED_GROWTH), last))
    return grid


def sweep(points: Points, ks: Sequence[int], seed: int = 0) -> list[Clustering]:
    """The best of several seeded runs for each k. A k beyond the distinct points is skipped."""
    distinct = len(set(map(tuple, points)))
    ks = [k for k in ks if k <= distinct]
    if not ks:
        return []
    # One k-means++ sequence serves every k, since its first k seeds are a seeding for k.
    sequences = [
        _seeds(points, max(k for k in [1, *ks] if run < _restarts(k)), (seed, run))
        for run in range(_RESTARTS)
    ]
    labelings = [_best_run(points, [seeds[:k] for seeds in sequences[: _restarts(k)]]) for k in ks]
    return score(points, labelings)


def score(points: Points, labelings: Sequence[Labels]) -> list[Clustering]:
    """Rousseeuw's silhouettes, and Dunn's index: the smallest distance between two clusters'
    points over the largest within one. Distances are held a block of rows at a time."""
    silhouettes = np.zeros((len(labelings), len(points)))
    gaps, diameters = np.full(len(labelings), np.inf), np.zeros(len(labelings))
    for block in _blocks(len(points), len(points)):
        distances = cdist(points, points[block])
        for i, labels in enumerate(labelings):
            silhouettes[i, block] = _silhouettes(distances, labels, labels[block])
            is_together = labels[:, None] == labels[block]
            gaps[i] = distances.min(where=~is_together, initial=gaps[i])
            diameters[i] = distances.max(where=is_together, initial=diameters[i])
    return [
        Clustering(int(labels.max()) + 1, labels, each, float(gap / diameter) if diameter else None)
        for labels, each, gap, diameter in zip(labelings, silhouettes, gaps, diameters, strict=True)
    ]


def is_separated(clustering: Clustering, min_dunn: float, max_k_share: float) -> bool:
    """Dunn's index passes trivially when nearly every point is alone, hence the cap on k."""
    is_few = clustering.k <= max_k_share * len(clustering.labels)
    return is_few and (clustering.dunn is None or clustering.dunn > min_dunn)


def choose(clusterings: Sequence[Clustering], min_dunn: float, max_k_share: float) -> Clustering:
    """The best silhouette among the separated clusterings, or failing any, among all."""
    return max(
        clusterings, key=lambda c: (is_separated(c, min_dunn, max_k_share), c.silhouette, -c.k)
    )


def centres_of(points: Points, labels: Labels) -> Points:
    sums = np.column_stack([np.bincount(labels, column) for column in points.T])
    return sums / np.bincount(labels)[:, None]


def nearest_centre(points: Points, centres: Points) -> Labels:
    blocks = _blocks(len(points), len(centres))
    nearest = [cdist(points[block], centres, "sqeuclidean").argmin(axis=1) for block in blocks]
    return np.concatenate([np.zeros(0, np.int64), *nearest])


def _restarts(k: int) -> int:
    return _RESTARTS if k <= EVERY_K_UP_TO else _TAIL_RESTARTS


def _blocks(rows: int, columns: int) -> Iterator[slice]:
    size = max(_BLOCK_CELLS // columns, 1)
    return (slice(start, start + size) for start in range(0, rows, size))


def _seeds(points: Points, count: int, seed: tuple[int, int]) -> Points:
    """Greedy k-means++: of a few points drawn by squared distance, keep the one that helps most."""
    rng = np.random.default_rng(seed)
    chosen = [rng.integers(len(points))]
    nearest = cdist(points[chosen], points, "sqeuclidean")[0]
    while len(chosen) < count:
        drawn = rng.choice(len(points), _CANDIDATES_PER_SEED, p=nearest / nearest.sum())
        outcomes = np.minimum(cdist(points[drawn], points, "sqeuclidean"), nearest)
        best = outcomes.sum(axis=1).argmin()
        chosen.append(drawn[best])
        nearest = outcomes[best]
    return points[chosen]


def _best_run(points: Points, seedings: Sequence[Points]) -> Labels:
    runs = [_lloyd(points, seeds) for seeds in seedings]
    labels = min(runs, key=lambda run: np.square(points - centres_of(points, run)[run]).sum())
    _, first, sizes = np.unique(labels, return_index=True, return_counts=True)
    return np.argsort(np.lexsort((first, -sizes)))[labels]


def _lloyd(points: Points, seeds: Points) -> Labels:
    labels = nearest_centre(points, seeds)
    for _ in range(_MAX_ROUNDS):
        moved = nearest_centre(points, centres_of(points, labels))
        # Stopping short of an empty cluster keeps k as asked; another restart then wins.
        if np.array_equal(moved, labels) or not np.bincount(moved, minlength=len(seeds)).all():
            break
        labels = moved
    return labels


def _silhouettes(distances: Points, labels: Labels, own: Labels) -> NDArray[np.float64]:
    """For the points whose labels are `own`, and whose distances are the columns."""
    membership = csc_array((np.ones(len(labels)), labels, np.arange(len(labels) + 1)))
    sums, sizes, columns = membership @ distances, np.bincount(labels), np.arange(len(own))
    within = sums[own, columns] / np.maximum(sizes[own] - 1, 1)
    sums[own, columns] = np.inf
    between = (sums / sizes[:, None]).min(axis=0)
    return np.where(sizes[own] > 1, (between - within) / np.maximum(between, within), 0)
