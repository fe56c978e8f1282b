"""Cross-validation folds that keep nearby photos apart, and random ones to compare with."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.spatial import KDTree

_EARTH_RADIUS_M = 6_371_009

Integers = NDArray[np.int64]
Positions = NDArray[np.float64]


class Split(NamedTuple):
    """`folds[i]` is the fold that tests row i; `training[f]` marks what fold f may learn from."""

    folds: Integers
    training: NDArray[np.bool_]


def in_space(lon: NDArray[np.float64], lat: NDArray[np.float64]) -> Positions:
    """Metres from the Earth's centre. Over a city's span, a chord is as long as its arc."""
    lon, lat = np.radians(lon), np.radians(lat)
    axes = np.cos(lat) * np.cos(lon), np.cos(lat) * np.sin(lon), np.sin(lat)
    return _EARTH_RADIUS_M * np.column_stack(axes)


def blocked(
    blocks: Integers, areas: Integers, positions: Positions, count: int, buffer_m: float
) -> Split:
    """Each block, largest first, goes to the fold with the fewest photos of its areas."""
    _, blocks, sizes = np.unique(blocks, return_inverse=True, return_counts=True)
    members = np.split(areas[np.argsort(blocks, kind="stable")], np.cumsum(sizes)[:-1])
    held = np.zeros((count, areas.max() + 1), np.int64)
    totals = np.zeros(count, np.int64)
    fold_of_block = np.empty(len(sizes), np.int64)
    for block in np.argsort(-sizes, kind="stable"):
        present, photos = np.unique(members[block], return_counts=True)
        fold = fold_of_block[block] = np.lexsort((totals, held[:, present].sum(axis=1)))[0]
        held[fold, present] += photos
        totals[fold] += sizes[block]

    folds = fold_of_block[blocks]
    training = folds != np.arange(count)[:, None]
    for fold in np.unique(folds):
        # Repeated positions would all land in one leaf of the tree.
        tested = KDTree(np.unique(positions[folds == fold], axis=0))
        training[fold] &= np.isinf(tested.query(positions, distance_upper_bound=buffer_m)[0])
    return Split(folds, training)


def at_random(areas: Integers, count: int, seed: int) -> Split:
    """Each area's photos are shuffled and dealt round the folds."""
    shuffled = np.random.default_rng(seed).permutation(len(areas))
    folds = np.empty(len(areas), np.int64)
    folds[np.lexsort((shuffled, areas))] = np.arange(len(areas)) % count
    return Split(folds, folds != np.arange(count)[:, None])
