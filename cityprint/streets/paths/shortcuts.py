"""The lengths and path counts of the elimination tree's links.

Each link has an upward and a downward arc. An arc stands for the shortest paths between its ends
whose inner nodes all rank lower than both, so every shortest path of the graph is exactly one
sequence of upward arcs followed by downward arcs. Arrays over arcs are indexed [link, direction].

Two higher neighbours a < b of a node v are always linked, which makes a triangle. The kernels
below visit every triangle, naming its links `va`, `vb` and `ab`. Going from a to b by way of v
is down `va` and up `vb`; going from b to a is the reverse of each.
"""

import numpy as np

from cityprint.jit import kernel

UP, DOWN = 0, 1


@kernel()
def place_edges(
    first_link: np.ndarray,
    higher: np.ndarray,
    tails: np.ndarray,
    heads: np.ndarray,
    edge_lengths: np.ndarray,
    length: np.ndarray,
    count: np.ndarray,
) -> np.ndarray:
    """Make each edge the one path of its arc. Give the arcs, as positions in `length.flat`."""
    arcs = np.empty(len(tails), np.int64)
    for edge in range(len(tails)):
        tail, head = tails[edge], heads[edge]
        link, way = first_link[min(tail, head)], UP if tail < head else DOWN
        while higher[link] != max(tail, head):
            link += 1
        if count[link, way]:
            raise ValueError("The graph must have no parallel edges.")
        length[link, way], count[link, way], arcs[edge] = edge_lengths[edge], 1, 2 * link + way
    return arcs


@kernel()
def add_shortcuts(
    first_link: np.ndarray, higher: np.ndarray, length: np.ndarray, count: np.ndarray
) -> None:
    """Extend `length` and `count` from the edges alone to the paths through lower nodes."""
    for v in range(len(first_link) - 1):
        for va in range(first_link[v], first_link[v + 1]):
            ab = first_link[higher[va]]
            for vb in range(va + 1, first_link[v + 1]):
                while higher[ab] != higher[vb]:
                    ab += 1
                for way in range(2):
                    via_v = length[va, 1 - way] + length[vb, way]
                    if via_v < length[ab, way]:
                        length[ab, way], count[ab, way] = via_v, 0
                    if via_v == length[ab, way]:
                        count[ab, way] += count[va, 1 - way] * count[vb, way]


@kernel()
def allow_higher_nodes(first_link: np.ndarray, higher: np.ndarray, length: np.ndarray) -> None:
    """Lower each arc's `length` to the distance between its ends in the whole graph."""
    for v in range(len(first_link) - 2, -1, -1):
        for va in range(first_link[v], first_link[v + 1]):
            ab = first_link[higher[va]]
            for vb in range(va + 1, first_link[v + 1]):
                while higher[ab] != higher[vb]:
                    ab += 1
                for way in range(2):
                    length[vb, way] = min(length[vb, way], length[va, way] + length[ab, way])
                    length[va, way] = min(length[va, way], length[vb, way] + length[ab, 1 - way])


@kernel()
def unpack_flows(
    first_link: np.ndarray,
    higher: np.ndarray,
    length: np.ndarray,
    count: np.ndarray,
    flow: np.ndarray,
) -> None:
    """Hand each arc's `flow` per path on to the arcs that its paths are made of."""
    for v in range(len(first_link) - 2, -1, -1):
        for va in range(first_link[v], first_link[v + 1]):
            ab = first_link[higher[va]]
            for vb in range(va + 1, first_link[v + 1]):
                while higher[ab] != higher[vb]:
                    ab += 1
                for way in range(2):
                    if length[va, 1 - way] + length[vb, way] == length[ab, way] and flow[ab, way]:
                        flow[va, 1 - way] += flow[ab, way] * count[vb, way]
                        flow[vb, way] += flow[ab, way] * count[va, 1 - way]
