"""A contraction hierarchy with path counts, and the way from its arcs back to the edges."""

from typing import NamedTuple

import numpy as np

from cityprint.jit import kernel
from cityprint.streets.paths import shortcuts
from cityprint.streets.paths.compiling import shared_kernel
from cityprint.streets.paths.elimination import NOT_CONNECTED, Tree, elimination_tree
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
    count: np.ndarray
    first_gate: np.ndarray
    gates: np.ndarray
    most_gates: int


class Hierarchy:
    def __init__(
        self, node_count: int, tails: np.ndarray, heads: np.ndarray, lengths: np.ndarray
    ) -> None:
        self.tree = tree = elimination_tree(node_count, tails, heads)
        links, shape = (tree.first_link, tree.higher), (len(tree.higher), 2)
        self._length, self._count = length, count = np.full(shape, np.inf), np.zeros(shape)
        self._edge_arcs = shortcuts.place_edges(
            *links, tree.rank[tails], tree.rank[heads], lengths, length, count
        )
        shortcuts.add_shortcuts(*links, length, count)
        self._is_edge_shortest = length.take(self._edge_arcs) == lengths

        distance = length.copy()
        shortcuts.allow_higher_nodes(*links, distance)
        first_down, first_up, arcs, higher = _shortest_arcs(tree, length, distance)
        self._search_arcs = arcs
        self.search_graph = SearchGraph(
            tree.parent,
            tree.size,
            first_down,
            first_up,
            higher,
            length.take(arcs),
            count.take(arcs),
            *_gates(*links, length[:, DOWN] == distance[:, DOWN]),
        )

    def edge_flows(self, search_flows: np.ndarray) -> np.ndarray:
        """Turn the flow per path on the search graph's arcs into the flow on the input's edges."""
        tree, flow = self.tree, np.zeros(self._length.shape)
        flow.put(self._search_arcs, search_flows)
        shortcuts.unpack_flows(tree.first_link, tree.higher, self._length, self._count, flow)
        return flow.take(self._edge_arcs) * self._is_edge_shortest


@shared_kernel
def _shortest_arcs(tree: Tree, length: np.ndarray, distance: np.ndarray) -> tuple[np.ndarray, ...]:
    n = len(tree.rank)
    first_down, first_up = np.empty(n + 1, np.uint32), np.empty(n, np.uint32)
    arcs, higher = np.empty(length.size, np.int64), np.empty(length.size, np.uint32)
    kept = 0
    for v in range(n):
        for way, first in ((DOWN, first_down), (UP, first_up)):
            first[v] = kept
            for link in range(tree.first_link[v], tree.first_link[v + 1]):
                if distance[link, way] == np.inf:
                    raise ValueError(NOT_CONNECTED)
                arcs[kept], higher[kept] = 2 * link + way, tree.higher[link]
                kept += length[link, way] == distance[link, way]
    first_down[n] = kept
    return first_down, first_up, arcs[:kept], higher[:kept]


@kernel()
def _gates(
    first_link: np.ndarray, higher: np.ndarray, enters: np.ndarray
) -> tuple[np.ndarray, np.ndarray, int]:
    """`enters` marks the links with a shortest arc down. Each mark is handed up to the parent."""
    first_gate, gates = np.empty(len(first_link), np.int64), np.empty(len(higher), np.uint32)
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
