"""The lengths and path counts of the elimination tree's links.

Each link has an upward and a downward arc. An arc stands for the shortest paths between its ends
whose inner nodes all rank lower than both, so every shortest path of the graph is exactly one
sequence of upward arcs followed by downward arcs. Arrays over arcs are indexed [link, direction].

Two higher neighbours a < b of a node v are always linked, which makes a triangle. The kernels
below visit every triangle, naming its links `va`, `vb` and `ab`. Going from a to b by way of v
is down `va` and up `vb`; going from b to a is the reverse of each.
"""

import numpy as np

from cityprint.jit import routine, step
from cityprint.streets.paths.elimination import Tree
from cityprint.streets.paths.lanes import kept_if

UP, DOWN = 0, 1


@routine
def place_edges(
    tree: Tree,
    tails: np.ndarray,
    heads: np.ndarray,
    edge_lengths: np.ndarray,
    length: np.ndarray,
    count: np.ndarray,
) -> np.ndarray:
    """Make each edge the one path of its arc. Give the arcs, as positions in `length.flat`."""
    arcs = np.empty(len(tails), np.uint32)
    for edge in range(len(tails)):
        tail, head = tree.rank[tails[edge]], tree.rank[heads[edge]]
        link, way = tree.first_link[min(tail, head)], UP if tail < head else DOWN
        while tree.higher[link] != max(tail, head):
            link += 1
        if edge_lengths[edge] <= 0:
            raise ValueError("Each edge must have a positive length.")
        if count[link, way]:
            raise ValueError("The graph must have no parallel edges.")
        length[link, way], count[link, way], arcs[edge] = edge_lengths[edge], 1, 2 * link + way
    return arcs


@step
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
                    paths = count[va, 1 - way] * count[vb, way]
                    known, known_paths = length[ab, way], count[ab, way]
                    length[ab, way] = min(known, via_v)
                    count[ab, way] = kept_if(known <= via_v, known_paths)
                    count[ab, way] += kept_if(via_v <= known, paths)


@step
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


@step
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
                    is_tight = length[va, 1 - way] + length[vb, way] == length[ab, way]
                    is_used = is_tight & (flow[ab, way] != 0)
                    flow[va, 1 - way] += kept_if(is_used, flow[ab, way] * count[vb, way])
                    flow[vb, way] += kept_if(is_used, flow[ab, way] * count[va, 1 - way])
