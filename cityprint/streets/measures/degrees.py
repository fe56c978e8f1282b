"""Metrics of the simple undirected graph, whose edges are called links here."""

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.sparse.csgraph import connected_components, depth_first_order

from cityprint.streets.graph import Metrics, StreetGraph, entropy, ratio

Nodes = NDArray[np.int64]


def metrics(graph: StreetGraph) -> Metrics:
    n = graph.node_count
    is_loop = graph.tails == graph.heads
    directed = adjacency(n, graph.tails[~is_loop], graph.heads[~is_loop])
    links = directed.maximum(directed.T)
    link_count = links.nnz // 2
    ends, other_ends = links.nonzero()
    degree = np.bincount(ends, minlength=n)
    component_count, component = connected_components(links, directed=False)
    # Both count each unordered pair of a node's neighbours twice.
    neighbour_pairs = degree * (degree - 1)
    linked_pairs = (links @ links).multiply(links).sum(axis=1)
    return {
        "node_count": n,
        "component_count": component_count,
        "two_way_streets": directed.nnz - link_count,
        "degree_entropy": entropy(np.bincount(degree)) if link_count else None,
        "assortativity": _assortativity(degree[ends], degree[other_ends]),
        "mean_degree": ratio(2 * link_count, n),
        "dead_end_share": ratio(np.sum(degree == 1), n),
        "three_way_share": ratio(np.sum(degree == 3), n),
        "four_way_share": ratio(np.sum(degree == 4), n),
        "intersections_per_km2": ratio(np.count_nonzero(degree >= 3), graph.area_km2),
        "density": ratio(2 * link_count, n * (n - 1)),
        "planar_density": ratio(link_count, 3 * n - 6),
        "meshedness": ratio(link_count - n + component_count, 2 * n - 5),
        "global_clustering": ratio(linked_pairs.sum(), neighbour_pairs.sum()),
        "mean_local_clustering": ratio(np.sum(linked_pairs / np.maximum(neighbour_pairs, 1)), n),
        "bridge_share": ratio(_bridge_count(ends, other_ends, component), link_count),
    }


def adjacency(node_count: int, tails: Nodes, heads: Nodes) -> csr_array:
    """1 where at least one edge runs from row to column."""
    matrix = csr_array((np.ones(len(tails)), (tails, heads)), shape=(node_count, node_count))
    matrix.data[:] = 1
    return matrix


def _assortativity(degrees: Nodes, other_degrees: Nodes) -> float | None:
    """Newman's r. Each link is given from both ends, so the two sides share one distribution."""
    count, total = len(degrees), int(degrees.sum())
    return ratio(
        count * int(degrees @ other_degrees) - total**2, count * int(degrees @ degrees) - total**2
    )


def _bridge_count(ends: Nodes, other_ends: Nodes, component: Nodes) -> int:
    """By Robbins' theorem: point a depth-first tree's links down and all others up, and only
    the bridges lie between strongly connected components."""
    n = len(component)
    if n == 0:
        return 0
    # A path through one node of each component lets a single search reach them all.
    roots = np.unique(component, return_index=True)[1]
    joined = adjacency(n, np.r_[ends, roots[:-1]], np.r_[other_ends, roots[1:]])
    order, parent = depth_first_order(joined, roots[0])
    visited_at = np.argsort(order)
    is_down = parent[other_ends] == ends
    is_up = (visited_at[ends] > visited_at[other_ends]) & (parent[ends] != other_ends)
    oriented = adjacency(n, ends[is_down | is_up], other_ends[is_down | is_up])
    return int(connected_components(oriented, connection="strong")[0]) - len(roots)
