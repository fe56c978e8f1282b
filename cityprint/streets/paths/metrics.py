"""Distance sums, eccentricities and betweenness, over all pairs of nodes."""

import math
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import reduce
from operator import iadd
from queue import SimpleQueue

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cityprint.errors import InputError
from cityprint.jit import kernel
from cityprint.streets.paths.hierarchy import Hierarchy
from cityprint.streets.paths.lanes import whole_vectors
from cityprint.streets.paths.sweep import Batch, sweep
from cityprint.streets.paths.workspace import Workspace, allocate

_EXACT_FLOATS = 2**53
_SMALLEST_BATCH = 512


@dataclass(frozen=True)
class PathMetrics:
    """Betweenness is not normalised: a pair of nodes adds one, split evenly over tied paths."""

    distance_sums_cm: NDArray[np.int64]  # from each node to all others
    eccentricity_cm: NDArray[np.int64]  # the longest shortest path that leaves each node
    node_betweenness: NDArray[np.float64]  # a path's end points are left out
    edge_betweenness: NDArray[np.float64]  # in the order of the input


def path_metrics(
    node_count: int, tails: ArrayLike, heads: ArrayLike, lengths_cm: ArrayLike, *, threads: int = 1
) -> PathMetrics:
    """Measure a strongly connected directed graph without loops or parallel edges.

    Nodes are 0 to `node_count` − 1, and lengths are positive integers, so that ties are exact.
    The results are the same, to the bit, for any number of threads.
    """
    n = int(node_count)
    tail, head, length = (np.array(values, np.int64) for values in (tails, heads, lengths_cm))
    _check_edges(n, tail, head, length)
    hierarchy = Hierarchy(n, tail, head, length)
    distance_sums, eccentricity, flow = _sweep_all(hierarchy, threads)

    if n * eccentricity.max() >= _EXACT_FLOATS:
        raise InputError(
            f"A street network of {n:,} nodes has a path of {eccentricity.max() / 1e5:,.0f} km, "
            "too long to add up exactly. Check the unit of its lengths."
        )
    edge_betweenness = hierarchy.edge_flows(flow)
    if not math.isfinite(edge_betweenness.sum()):
        raise InputError(
            f"A street network of {n:,} nodes has more than 1e308 equally short paths between two "
            "of them, too many to count. Give its edges their real lengths, or split it."
        )
    # All flow into a node goes through it, but for one unit from every other node.
    through = np.bincount(head, edge_betweenness, n) - (n - 1)
    return PathMetrics(
        distance_sums[hierarchy.tree.rank].astype(np.int64),
        eccentricity[hierarchy.tree.rank].astype(np.int64),
        np.maximum(through, 0.0),
        edge_betweenness,
    )


@kernel()
def _check_edges(n: int, tails: np.ndarray, heads: np.ndarray, lengths: np.ndarray) -> None:
    """Compiled code checks no bounds, so a caller's mistake must stop here."""
    if n < 1 or not len(tails) == len(heads) == len(lengths):
        raise ValueError("The graph must have a node, and a tail, head and length for each edge.")
    for edge in range(len(tails)):
        tail, head = tails[edge], heads[edge]
        if not (0 <= tail < n and 0 <= head < n and tail != head and lengths[edge] > 0):
            raise ValueError("Each edge must join two of the nodes and have a positive length.")


def _sweep_all(hierarchy: Hierarchy, threads: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Give the distance sums and eccentricities by rank, and the search graph's flows."""
    graph = hierarchy.search_graph
    n = len(graph.parent)
    # Each batch visits every node, but a wide one falls out of the cache near the tree's root.
    lanes = whole_vectors(min(n, max(_SMALLEST_BATCH, 4 * math.isqrt(n))))
    batches = [Batch(first, min(first + lanes, n)) for first in range(0, n, lanes)]
    threads = min(threads, len(batches))
    idle: SimpleQueue[Workspace] = SimpleQueue()
    for _ in range(threads):
        idle.put(allocate(hierarchy, lanes))
    distance_sums, eccentricity = np.empty(n), np.empty(n)

    def run(batch: Batch) -> np.ndarray:
        work, flow = idle.get(), np.zeros(len(graph.higher))
        try:
            sweep(graph, work, batch, flow)
            distance_sums[batch.first : batch.end] = work.distance_sum[: batch.end - batch.first]
            eccentricity[batch.first : batch.end] = work.farthest[: batch.end - batch.first]
        finally:
            idle.put(work)
        return flow

    # Flows are added in the batches' order, whichever thread ran them.
    if threads == 1:
        flow = reduce(iadd, map(run, batches))
    else:
        with ThreadPoolExecutor(threads) as pool:
            flow = reduce(iadd, pool.map(run, batches))
    return distance_sums, eccentricity, flow
