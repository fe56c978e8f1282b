"""Shortest-path metrics of the core: the largest strongly connected component."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse.csgraph import connected_components

from cityprint.streets.graph import Metrics, StreetGraph, ratio
from cityprint.streets.measures.degrees import adjacency
from cityprint.streets.paths import path_metrics

_PATH_METRICS = (
    "mean_path_m",
    "diameter_m",
    "radius_m",
    "mean_closeness",
    "max_betweenness",
    "central_point_dominance",
    "betweenness_gini",
)


class Routes(NamedTuple):
    """A value for each node or edge of the whole graph; NaN outside the core."""

    is_core: NDArray[np.bool_]
    betweenness: NDArray[np.float64]
    closeness: NDArray[np.float64]
    eccentricity_m: NDArray[np.float64]
    edge_betweenness: NDArray[np.float64]


def through_core(graph: StreetGraph, threads: int) -> Routes:
    is_core = _core(graph)
    n = int(is_core.sum())
    betweenness, closeness, eccentricity_m = np.full((3, graph.node_count), np.nan)
    edge_betweenness = np.full(len(graph.tails), np.nan)
    if n > 1:
        is_inside = is_core[graph.tails] & is_core[graph.heads]
        edges = _shortest_parallels(graph, is_inside & (graph.tails != graph.heads))
        number = np.cumsum(is_core) - 1
        tails, heads = number[graph.tails[edges]], number[graph.heads[edges]]
        paths = path_metrics(n, tails, heads, graph.lengths_cm[edges], threads=threads)
        betweenness[is_core] = paths.node_betweenness / max((n - 1) * (n - 2), 1)
        closeness[is_core] = 100 * (n - 1) / paths.distance_sums_cm
        eccentricity_m[is_core] = paths.eccentricity_cm / 100
        edge_betweenness[is_inside] = 0
        edge_betweenness[edges] = paths.edge_betweenness / (n * (n - 1))
    return Routes(is_core, betweenness, closeness, eccentricity_m, edge_betweenness)


def metrics(routes: Routes) -> Metrics:
    core = routes.is_core
    n = int(core.sum())
    sizes: Metrics = {"core_nodes": n, "core_share": ratio(n, len(core))}
    if n < 2:
        return sizes | dict.fromkeys(_PATH_METRICS)
    betweenness = np.sort(routes.betweenness[core])
    return sizes | {
        "mean_path_m": float(np.mean(1 / routes.closeness[core])),
        "diameter_m": float(routes.eccentricity_m[core].max()),
        "radius_m": float(routes.eccentricity_m[core].min()),
        "mean_closeness": float(routes.closeness[core].mean()),
        "max_betweenness": float(betweenness[-1]),
        "central_point_dominance": ratio(np.sum(betweenness[-1] - betweenness), n - 1),
        "betweenness_gini": ratio(
            np.sum((2 * np.arange(n) - n + 1) * betweenness), n * betweenness.sum()
        ),
    }


def _core(graph: StreetGraph) -> NDArray[np.bool_]:
    """Of equally large components, the one with the lowest node."""
    if graph.node_count == 0:
        return np.zeros(0, bool)
    edges = adjacency(graph.node_count, graph.tails, graph.heads)
    component = connected_components(edges, connection="strong")[1]
    return component == component[np.argmax(np.bincount(component)[component])]


def _shortest_parallels(graph: StreetGraph, is_candidate: NDArray[np.bool_]) -> NDArray[np.int64]:
    """For each ordered pair of nodes, the first of its shortest edges."""
    edges = np.flatnonzero(is_candidate)
    pairs = graph.tails[edges] * graph.node_count + graph.heads[edges]
    order = np.lexsort((graph.lengths_cm[edges], pairs))
    return edges[order[np.diff(pairs[order], prepend=-1) > 0]]
