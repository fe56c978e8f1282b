"""Distance sums, eccentricities and betweenness, over all pairs of nodes."""

import math
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import reduce
from operator import iadd

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cityprint.errors import InputError
from cityprint.jit import kernel
from cityprint.streets.paths.elimination import elimination_tree
from cityprint.streets.paths.hierarchy import SearchGraph, Shortcuts, contract, edge_flows
from cityprint.streets.paths.lanes import whole_vectors
from cityprint.streets.paths.sweep import sweep
from cityprint.streets.paths.workspace import row_memory

_EXACT_FLOATS = 2**53
_SMALLEST_BATCH = 768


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
    if n < 1 or not len(tail) == len(head) == len(length):
        raise ValueError("The graph must have a node, and a tail, head and length for each edge.")
    tree = elimination_tree(n, tail, head)
    graph, shortcuts = contract(tree, tail, head, length)
    by_rank = _sweep_all(graph, threads)
    farthest, all_flow, results = _in_input_order(shortcuts, tree.rank, head, length, *by_rank)

    if n * farthest >= _EXACT_FLOATS:
        raise InputError(
            f"A street network of {n:,} nodes has a path of {farthest / 1e5:,.0f} km, "
            "too long to add up exactly. Check the unit of its lengths."
        )
    if not math.isfinite(all_flow):
        raise InputError(
            f"A street network of {n:,} nodes has more than 1e308 equally short paths between two "
            "of them, too many to count. Give its edges their real lengths, or split it."
        )
    return PathMetrics(*results)


def _sweep_all(graph: SearchGraph, threads: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Give the distance sums and eccentricities by rank, and the search graph's flows."""
    n = len(graph.parent)
    # Each batch visits every node, but a wide one falls out of the cache near the tree's root.
    lanes = whole_vectors(min(n, max(_SMALLEST_BATCH, 4 * math.isqrt(n))))
    firsts = range(0, n, lanes)
    threads = min(threads, len(firsts))
    idle = [row_memory(graph, lanes) for _ in range(threads)]
    distance_sums, eccentricity = np.empty(n), np.empty(n)

    def run(first: int) -> np.ndarray:
        memory = idle.pop()
        flow = sweep(graph, first, min(first + lanes, n), memory, distance_sums, eccentricity)
        idle.append(memory)
        return flow

    # Flows are added in the batches' order, whichever thread ran them.
    if threads == 1:
        flow = reduce(iadd, map(run, firsts))
    else:
        with ThreadPoolExecutor(threads) as pool:
            flow = reduce(iadd, pool.map(run, firsts))
    return distance_sums, eccentricity, flow


@kernel()
def _in_input_order(
    shortcuts: Shortcuts,
    rank: np.ndarray,
    heads: np.ndarray,
    lengths: np.ndarray,
    distance_sums: np.ndarray,
    eccentricity: np.ndarray,
    search_flows: np.ndarray,
) -> tuple[float, float, tuple[np.ndarray, ...]]:
    """Give the longest distance, the sum of all flows, and the fields of `PathMetrics`."""
    n, by_edge = len(rank), edge_flows(shortcuts, lengths, search_flows)
    sums, farthest, by_node = np.empty(n, np.int64), np.empty(n, np.int64), np.empty(n, np.float64)
    longest = all_flow = 0.0
    for node in range(n):
        sums[node], farthest[node] = distance_sums[rank[node]], eccentricity[rank[node]]
        longest, by_node[node] = max(longest, eccentricity[node]), 0
    for edge in range(len(heads)):
        by_node[heads[edge]] += by_edge[edge]
        all_flow += by_edge[edge]
    for node in range(n):
        # All flow into a node goes through it, but for one unit from every other node.
        by_node[node] = max(by_node[node] - (n - 1), 0.0)
    return longest, all_flow, (sums, farthest, by_node, by_edge)
