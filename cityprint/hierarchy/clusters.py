"""The live clusters, and the one formula behind both linkages.

Each cluster sits in the slot of one of its items. The gap between two clusters is

    (|centroid_a − centroid_b|² + spread_a + spread_b) / (weight_a + weight_b)

For UPGMA the items are unit vectors, a spread is the members' mean squared distance from their
centroid and a weight is 1, so a gap is the mean of 1 − r. For Ward a spread is 0 and a weight is
1 / (2 · size), so a gap is the squared merge height.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cityprint.jit import kernel


class Clusters(NamedTuple):
    centroids: NDArray[np.float64]
    spreads: NDArray[np.float64]
    weights: NDArray[np.float64]
    sizes: NDArray[np.int64]
    nodes: NDArray[np.int64]  # the cluster's number in the linkage matrix
    merged_into: NDArray[np.int64]  # a live cluster points to itself
    is_ward: bool


def singletons(points: NDArray[np.float64], is_ward: bool) -> Clusters:
    count = len(points)
    return Clusters(
        centroids=points,
        spreads=np.zeros(count),
        weights=np.full(count, 0.5 if is_ward else 1.0),
        sizes=np.ones(count, np.int64),
        nodes=np.arange(count),
        merged_into=np.arange(count),
        is_ward=is_ward,
    )


@kernel(fastmath={"reassoc", "contract"})
def gap_between(clusters: Clusters, a: int, b: int) -> float:
    centroids = clusters.centroids
    squared = 0.0
    for axis in range(centroids.shape[1]):
        step = centroids[a, axis] - centroids[b, axis]
        squared += step * step
    spreads, weights = clusters.spreads, clusters.weights
    return (squared + spreads[a] + spreads[b]) / (weights[a] + weights[b])


@kernel()
def live_slot(merged_into: NDArray[np.int64], slot: int) -> int:
    while merged_into[slot] != slot:
        merged_into[slot] = merged_into[merged_into[slot]]
        slot = merged_into[slot]
    return slot


@kernel()
def absorb(clusters: Clusters, a: int, b: int, gap: float, node: int) -> None:
    """Merge `b` into `a`. Equal centroids stay equal to the last bit, so duplicates keep gap 0."""
    centroids, spreads, sizes = clusters.centroids, clusters.spreads, clusters.sizes
    size = sizes[a] + sizes[b]
    share_a, share_b = sizes[a] / size, sizes[b] / size
    kept, added = centroids[a], centroids[b]
    for axis in range(len(kept)):
        kept[axis] += share_b * (added[axis] - kept[axis])
    if clusters.is_ward:
        clusters.weights[a] = 0.5 / size
    else:
        spreads[a] = (
            share_a * share_a * spreads[a]
            + share_b * share_b * spreads[b]
            + 2 * share_a * share_b * gap
        )
    sizes[a], sizes[b] = size, 0
    clusters.nodes[a] = node
    clusters.merged_into[b] = a
