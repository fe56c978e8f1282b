"""Distance sums, eccentricities and betweenness, by one search from each node."""

import heapq
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cityprint.jit import kernel


@dataclass(frozen=True)
class PathMetrics:
    distance_sums_cm: NDArray[np.int64]
    eccentricity_cm: NDArray[np.int64]
    node_betweenness: NDArray[np.float64]
    edge_betweenness: NDArray[np.float64]


def path_metrics(
    node_count: int, tails: ArrayLike, heads: ArrayLike, lengths_cm: ArrayLike, *, threads: int = 1
) -> PathMetrics:
    """Measure a strongly connected directed graph without loops or parallel edges."""
    tail, head, length = (np.array(values, np.int64) for values in (tails, heads, lengths_cm))
    edges = np.argsort(tail)
    first = np.searchsorted(tail[edges], np.arange(node_count + 1))
    return PathMetrics(*_search(first, edges, head, length))


@kernel()
def _search(
    first: np.ndarray, edges: np.ndarray, head: np.ndarray, length: np.ndarray
) -> tuple[np.ndarray, ...]:
    n = len(first) - 1
    sums, farthest = np.zeros(n, np.int64), np.zeros(n, np.int64)
    through, along = np.zeros(n), np.zeros(len(edges))
    for source in range(n):
        distance, count, flow = np.full(n, 1 << 62), np.zeros(n), np.zeros(n)
        distance[source], count[source] = 0, 1
        heap, settled = [(0, source)], []
        while heap:
            reach, node = heapq.heappop(heap)
            if reach > distance[node]:
                continue
            settled.append(node)
            for edge in edges[first[node] : first[node + 1]]:
                if reach + length[edge] < distance[head[edge]]:
                    distance[head[edge]], count[head[edge]] = reach + length[edge], 0
                    heapq.heappush(heap, (reach + length[edge], head[edge]))
                if reach + length[edge] == distance[head[edge]]:
                    count[head[edge]] += count[node]
        for node in settled[::-1]:
            for edge in edges[first[node] : first[node + 1]]:
                if distance[node] + length[edge] == distance[head[edge]]:
                    share = count[node] / count[head[edge]] * (1 + flow[head[edge]])
                    flow[node] += share
                    along[edge] += share
            through[node] += flow[node] * (node != source)
        sums[source], farthest[source] = distance.sum(), distance.max()
    return sums, farthest, through, along
