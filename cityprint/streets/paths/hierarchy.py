"""A contraction hierarchy with path counts, and the way from its arcs back to the edges."""

from typing import NamedTuple

import numpy as np

from cityprint.jit import kernel, routine
from cityprint.streets.paths import shortcuts
from cityprint.streets.paths.elimination import NOT_CONNECTED, Tree
from cityprint.streets.paths.shortcuts import DOWN, UP


class SearchGraph(NamedTuple):
    """The arcs that are shortest paths in the whole graph, listed by their lower end.

    The *gates* of v are the nodes outside v's subtree that have such an arc into it.
    """

    parent: np.ndarray
    size: np.ndarray
    first_down: np.ndarray  # the arcs down to v are first_down[v] up to first_up[v],
    first_up: np.ndarray  # and the arcs up from v go on from there to first_down[v + 1]
    higher: np.ndarray
    length: np.ndarray
    counts: np.ndarray
    first_gate: np.ndarray
    gates: np.ndarray
    most_gates: int
    height: int


class Shortcuts(NamedTuple):
    """Every arc, and where the input's edges and the search graph's arcs lie among them."""

    first_link: np.ndarray
    higher: np.ndarray
    length: np.ndarray
    counts: np.ndarray
    edge_arcs: np.ndarray
    search_arcs: np.ndarray


@kernel()
def contract(
    tree: Tree, tails: np.ndarray, heads: np.ndarray, lengths: np.ndarray
) -> tuple[SearchGraph, Shortcuts]:
    """Give the graph to search, and what is needed to get back from it to the edges."""
    first_link, higher = tree.first_link, tree.higher
    length, count = _per_arc(higher, np.inf), _per_arc(higher, 0.0)
    edge_arcs = shortcuts.place_edges(tree, tails, heads, lengths, length, count)
    shortcuts.add_shortcuts(first_link, higher, length, count)
    distance = _per_arc(higher, 0.0)
    for link in range(len(higher)):
        distance[link, UP], distance[link, DOWN] = length[link, UP], length[link, DOWN]
    shortcuts.allow_higher_nodes(first_link, higher, distance)
    graph, search_arcs = _search_graph(tree, length, count, distance)
    return graph, Shortcuts(first_link, higher, length, count, edge_arcs, search_arcs)


@routine
def edge_flows(arcs: Shortcuts, lengths: np.ndarray, search_flows: np.ndarray) -> np.ndarray:
    """Turn the flow per path on the search graph's arcs into the flow on the input's edges."""
    flow, by_edge = _per_arc(arcs.higher, 0.0), np.empty(len(lengths), np.float64)
    for i in range(len(search_flows)):
        flow[_link_and_way(arcs.search_arcs[i])] = search_flows[i]
    shortcuts.unpack_flows(arcs.first_link, arcs.higher, arcs.length, arcs.counts, flow)
    for edge in range(len(lengths)):
        arc = _link_and_way(arcs.edge_arcs[edge])
        by_edge[edge] = flow[arc] * (arcs.length[arc] == lengths[edge])
    return by_edge


@routine
def _link_and_way(arc: int) -> tuple[int, int]:
    return arc >> 1, arc & 1


@routine
def _per_arc(higher: np.ndarray, value: float) -> np.ndarray:
    values = np.empty((len(higher), 2), np.float64)
    for link in range(len(higher)):
        values[link, UP] = values[link, DOWN] = value
    return values


@routine
def _search_graph(
    tree: Tree, length: np.ndarray, count: np.ndarray, distance: np.ndarray
) -> tuple[SearchGraph, np.ndarray]:
    n, most = len(tree.rank), length.size
    first_down, first_up = np.empty(n + 1, np.uint32), np.empty(n, np.uint32)
    arcs, higher = np.empty(most, np.uint32), np.empty(most, np.uint32)
    lengths, counts = np.empty(most, np.float64), np.empty(most, np.float64)
    enters, kept = np.empty(len(length), np.uint32), 0
    for v in range(n):
        first_down[v] = kept
        for way in (DOWN, UP):
            first_up[v] = kept
            for link in range(tree.first_link[v], tree.first_link[v + 1]):
                if distance[link, way] == np.inf:
                    raise ValueError(NOT_CONNECTED)
                arcs[kept], higher[kept] = 2 * link + way, tree.higher[link]
                lengths[kept], counts[kept] = length[link, way], count[link, way]
                kept += length[link, way] == distance[link, way]
    first_down[n] = kept
    for link in range(len(length)):
        enters[link] = length[link, DOWN] == distance[link, DOWN]
    first_gate, gates, most_gates = _gates(tree.first_link, tree.higher, enters)
    graph = SearchGraph(
        tree.parent,
        tree.size,
        first_down,
        first_up,
        higher[:kept],
        lengths[:kept],
        counts[:kept],
        first_gate,
        gates,
        most_gates,
        tree.height,
    )
    return graph, arcs[:kept]


@routine
def _gates(
    first_link: np.ndarray, higher: np.ndarray, enters: np.ndarray
) -> tuple[np.ndarray, np.ndarray, int]:
    """`enters` marks the links with a shortest arc down. Each mark is handed up to the parent."""
    first_gate, gates = np.empty(len(first_link), np.uint32), np.empty(len(higher), np.uint32)
    kept = most = first_gate[0] = 0
    for v in range(len(first_link) - 1):
        for link in range(first_link[v], first_link[v + 1]):
            gates[kept] = higher[link]
            kept += enters[link]
            if link == first_link[v]:
                parents_link = first_link[higher[link]]
            else:
                while higher[parents_link] != higher[link]:
                    parents_link += 1
                enters[parents_link] |= enters[link]
        first_gate[v + 1], most = kept, max(most, kept - first_gate[v])
    return first_gate, gates[:kept], most
