"""The shortest paths from a batch of consecutive sources to every node, one source to a lane.

A shortest path climbs the hierarchy, turns, and descends. So the sweep goes up through the
sources' ancestors, then down the whole tree, and no node is looked at twice. Flows return the same
way: each target sends one unit back, split evenly over the paths that reach it.
"""

from typing import Any, NamedTuple

import numpy as np

from cityprint.jit import kernel, step
from cityprint.streets.paths.hierarchy import SearchGraph
from cityprint.streets.paths.lanes import (
    LANES,
    if_equal,
    load,
    maximum,
    minimum,
    spread,
    store,
    total,
    whole_vectors,
)
from cityprint.streets.paths.merging import is_worthwhile, merge, unmerge
from cityprint.streets.paths.workspace import FRAME_FIELDS, Frame, Workspace, allocate


class Batch(NamedTuple):
    first: int
    end: int


@kernel()
def sweep(
    graph: SearchGraph,
    first: int,
    end: int,
    memory: np.ndarray,
    distance_sums: np.ndarray,
    eccentricity: np.ndarray,
) -> np.ndarray:
    """Fill in the results of the sources `first` up to `end`. Give each arc's flow per path."""
    batch, work = Batch(first, end), allocate(graph, whole_vectors(end - first), memory)
    flow = np.empty(len(graph.higher), np.float64)
    for arc in range(len(flow)):
        flow[arc] = 0
    trunk_size, top = _prepare(graph, work, batch)
    for i in range(trunk_size):
        _climb_from(graph, work, batch, work.trunk[i])
    _tour(graph, work, batch, top, flow)
    for i in range(trunk_size - 1, -1, -1):
        _return_to(graph, work, batch, work.trunk[i], flow)
    for lane in range(end - first):
        distance_sums[first + lane] = work.distance_sum[lane]
        eccentricity[first + lane] = work.farthest[lane]
    return flow


@step
def _own_lanes(graph: SearchGraph, batch: Batch, node: int) -> tuple[int, int]:
    """The range of the batch's lanes whose sources lie in the node's subtree, in whole vectors."""
    low = max(node + 1 - graph.size[node], batch.first) - batch.first
    high = min(node + 1, batch.end) - batch.first
    return (low // LANES * LANES, whole_vectors(high)) if low < high else (0, 0)


@step
def _prepare(graph: SearchGraph, work: Workspace, batch: Batch) -> tuple[int, int]:
    """Give each source and ancestor an upward row over its own lanes, and start the sources."""
    node, trunk_size, top = batch.first, 0, 0
    while node < len(graph.parent):
        low, high = _own_lanes(graph, batch, node)
        work.trunk[trunk_size], work.up_row[node] = node, top - low
        trunk_size += 1
        top += high - low
        node = node + 1 if node + 1 < batch.end else graph.parent[node]
    for entry in range(0, top, LANES):
        store(work.distance, entry, np.inf)
        store(work.counts, entry, 0.0)
        store(work.onward, entry, 0.0)

    for lane in range(whole_vectors(batch.end - batch.first)):
        # Lanes that only fill the last vector repeat the last source, and stand for none.
        entry = work.up_row[min(batch.first + lane, batch.end - 1)] + lane
        work.distance[entry], work.counts[entry] = 0, 1
        work.sources[lane] = batch.first + lane < batch.end
        work.distance_sum[lane] = work.farthest[lane] = 0
    return trunk_size, top


@step
def _climb_from(graph: SearchGraph, work: Workspace, batch: Batch, node: int) -> None:
    low, high = _own_lanes(graph, batch, node)
    for arc in range(graph.first_up[node], graph.first_down[node + 1]):
        tail, head = work.up_row[node], work.up_row[graph.higher[arc]]
        length, paths = graph.length[arc], graph.counts[arc]
        for lane in range(low, high, LANES):
            distance, count = load(work.distance, head + lane), load(work.counts, head + lane)
            distance, count = _relax(work, distance, count, tail + lane, length, paths)
            store(work.distance, head + lane, distance)
            store(work.counts, head + lane, count)


@step
def _return_to(
    graph: SearchGraph, work: Workspace, batch: Batch, node: int, flow: np.ndarray
) -> None:
    low, high = _own_lanes(graph, batch, node)
    for arc in range(graph.first_up[node], graph.first_down[node + 1]):
        tail, head = work.up_row[node] + low, work.up_row[graph.higher[arc]] + low
        length, paths = graph.length[arc], graph.counts[arc]
        flow[arc] += _flow_back(work, tail, head, low, high - low, length, paths)


@step
def _tour(graph: SearchGraph, work: Workspace, batch: Batch, top: int, flow: np.ndarray) -> None:
    """Walk the tree depth first. Only the current node's ancestors need rows, so they stack."""
    n = len(graph.parent)
    frame, level = Frame(n - 1, 0, whole_vectors(batch.end - batch.first), 0), 0
    for node in range(n - 1, -1, -1):
        low, high = _own_lanes(graph, batch, node)
        if is_worthwhile(graph, node, frame, high - low):
            for field in range(FRAME_FIELDS):
                work.frames[level * FRAME_FIELDS + field] = frame[field]
            level += 1
            frame, top = merge(graph, work, node, frame, low, high, top)
        work.row[node] = top
        top += frame.width
        _enter(graph, work, frame, node, low, high)

        done = node
        while done < n and done + 1 - graph.size[done] == node:  # the subtree ends here
            _leave(graph, work, batch, frame, done, flow)
            top = work.row[done]
            if done == frame.root and level > 0:
                level -= 1
                saved = work.frames[level * FRAME_FIELDS :]
                inner, frame = frame, Frame(saved[0], saved[1], saved[2], saved[3])
                top = unmerge(graph, work, inner, frame)
            done = graph.parent[done]


@step
def _enter(
    graph: SearchGraph, work: Workspace, frame: Frame, node: int, low: int, high: int
) -> None:
    """Settle the node in every lane. Its ancestors are settled already."""
    row, first_arc, end_arc = work.row[node], graph.first_down[node], graph.first_up[node]
    for lane in range(0, frame.width, LANES):
        distance, count = spread(np.inf), spread(0.0)
        if low <= frame.origin + lane < high:
            climbed = work.up_row[node] + frame.origin + lane
            distance, count = load(work.distance, climbed), load(work.counts, climbed)
        for arc in range(first_arc, end_arc):
            tail, length, paths = work.row[graph.higher[arc]], graph.length[arc], graph.counts[arc]
            distance, count = _relax(work, distance, count, tail + lane, length, paths)
        store(work.distance, row + lane, distance)
        store(work.counts, row + lane, count)
        # Zero times an overflowed count is NaN, which spreads to the flows and is noticed there.
        store(work.onward, row + lane, 1.0 / count + 0.0 * count)
        at = frame.start + lane
        store(work.distance_sum, at, load(work.distance_sum, at) + distance)
        store(work.farthest, at, maximum(load(work.farthest, at), distance))


@step
def _leave(
    graph: SearchGraph, work: Workspace, batch: Batch, frame: Frame, node: int, flow: np.ndarray
) -> None:
    """Send back the flow that ends at the node or below it."""
    row = work.row[node]
    for arc in range(graph.first_down[node], graph.first_up[node]):
        tail, length, paths = work.row[graph.higher[arc]], graph.length[arc], graph.counts[arc]
        flow[arc] += _flow_back(work, tail, row, frame.start, frame.width, length, paths)
    low, high = _own_lanes(graph, batch, node)
    if low < high:  # paths that turn here came from the upward row, by an arc of no length
        lane = low - frame.origin
        climbed = work.up_row[node] + low
        _flow_back(work, climbed, row + lane, frame.start + lane, high - low, 0.0, 1.0)


@step
def _relax(
    work: Workspace, distance: Any, count: Any, tail: int, length: float, paths: float
) -> tuple[Any, Any]:
    """A node's distance and path count, given one more arc into it."""
    via_arc = load(work.distance, tail) + length
    best = minimum(distance, via_arc)
    arriving = load(work.counts, tail) * paths
    return best, if_equal(distance, best, count) + if_equal(via_arc, best, arriving)


@step
def _flow_back(
    work: Workspace, tail: int, head: int, sources: int, width: int, length: float, paths: float
) -> float:
    """Pass flow against an arc, in the lanes where it is on a shortest path. Give it per path."""
    flow = spread(0.0)
    for lane in range(0, width, LANES):
        via_arc = load(work.distance, tail + lane) + length
        onward = if_equal(via_arc, load(work.distance, head + lane), load(work.onward, head + lane))
        store(work.onward, tail + lane, load(work.onward, tail + lane) + onward * paths)
        flow += onward * load(work.counts, tail + lane) * load(work.sources, sources + lane)
    return total(flow)
