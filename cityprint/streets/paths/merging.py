"""Let sources that enter a subtree alike share one lane inside it.

Paths from outside reach a subtree through its gates only. If two sources have the same path
counts at every gate, and distances that differ by the same lag at every gate, then their shortest
paths inside are the same. Routes from afar join on main roads, so a district sees a few dozen
kinds of source where there are thousands, and a dead-end street sees one.
"""

import numpy as np

from cityprint.jit import step
from cityprint.streets.paths.hierarchy import SearchGraph
from cityprint.streets.paths.lanes import (
    LANES,
    gather,
    if_equal,
    load,
    maximum,
    spread,
    store,
    total,
    whole_vectors,
)
from cityprint.streets.paths.workspace import Frame, Workspace

_FIBONACCI_HASH = np.uint64(0x9E3779B97F4A7C15)


@step
def is_worthwhile(graph: SearchGraph, node: int, frame: Frame, own_lanes: int) -> bool:
    """A merge costs about as much as sweeping two nodes for each gate, and ten more."""
    gates = graph.first_gate[node + 1] - graph.first_gate[node]
    is_large = graph.size[node] >= 2 * gates + 10
    is_at_most_half = 2 * graph.size[node] <= graph.size[frame.root]
    return is_large & is_at_most_half & (frame.width - own_lanes > LANES)


@step
def merge(
    graph: SearchGraph, work: Workspace, node: int, outer: Frame, low: int, high: int, top: int
) -> tuple[Frame, int]:
    """Open a frame for the node's subtree, with its gates' rows from `top` on. Give the new top.

    The batch's lanes `low` to `high` hold the subtree's own sources, which stay apart.
    """
    gates = graph.gates[graph.first_gate[node] : graph.first_gate[node + 1]]
    _compute_keys(work, gates, outer)
    for _ in range(2):
        width = _group_by_key(work, outer, low - outer.origin, high - outer.origin)
        inner = Frame(node, outer.start + outer.width, width, low)
        if _copy_leaders(work, gates, outer, inner, top):
            break
        # Unlike lanes had the same key, as when huge counts drown the distances. Merge none.
        for lane in range(outer.width):
            work.key[lane] = lane

    for i in range(len(gates)):
        work.outer_row[graph.first_gate[node] + i] = work.row[gates[i]]
        work.row[gates[i]] = top
        top += inner.width
    for lane in range(inner.start, inner.start + inner.width, LANES):
        store(work.distance_sum, lane, 0.0)
        store(work.farthest, lane, 0.0)
    return inner, top


@step
def unmerge(graph: SearchGraph, work: Workspace, inner: Frame, outer: Frame) -> int:
    """Give each outer lane the results of the lane that stood for it. Give the top from before."""
    for lane in range(outer.start, outer.start + outer.width, LANES):
        lag = load(work.lag, lane)
        distance_sum = gather(work.distance_sum, inner.start, work.merged_into, lane)
        distance_sum += lag * graph.size[inner.root]
        store(work.distance_sum, lane, load(work.distance_sum, lane) + distance_sum)
        farthest = gather(work.farthest, inner.start, work.merged_into, lane) + lag
        store(work.farthest, lane, maximum(load(work.farthest, lane), farthest))

    top = work.row[graph.gates[graph.first_gate[inner.root]]]
    for gate in range(graph.first_gate[inner.root], graph.first_gate[inner.root + 1]):
        inner_row = work.row[graph.gates[gate]]
        row = work.row[graph.gates[gate]] = work.outer_row[gate]
        for lane in range(0, outer.width, LANES):
            onward = gather(work.onward, inner_row, work.merged_into, outer.start + lane)
            store(work.onward, row + lane, load(work.onward, row + lane) + onward)
    return top


@step
def _compute_keys(work: Workspace, gates: np.ndarray, frame: Frame) -> None:
    """Hash each lane's counts and relative distances, as a polynomial at an arbitrary point."""
    base = work.row[gates[0]]
    for lane in range(0, frame.width, LANES):
        store(work.key, lane, 0.0)
    for gate in gates:
        row = work.row[gate]
        for lane in range(0, frame.width, LANES):
            relative = load(work.distance, row + lane) - load(work.distance, base + lane)
            term = relative + load(work.counts, row + lane) * np.e
            store(work.key, lane, load(work.key, lane) * (np.pi / 3) + term)


@step
def _group_by_key(work: Workspace, frame: Frame, low: int, high: int) -> int:
    """Fill in `merged_into`, and each new lane's leader and sources. Give the new width."""
    sources, merged_into = work.sources, work.merged_into
    inner_start = frame.start + frame.width
    bits = 1
    while 1 << bits < 4 * frame.width:
        bits += 1
    work.buckets[: 1 << bits] = -1

    width = high - low
    for lane in range(frame.width):
        if low <= lane < high:
            group = lane - low
            work.leaders[group], sources[inner_start + group] = lane, 0
        else:
            key = np.float64(work.key[lane])
            bucket = np.int64((key.view(np.uint64) * _FIBONACCI_HASH) >> np.uint64(64 - bits))
            while work.buckets[bucket] >= 0 and work.key[work.leaders[work.buckets[bucket]]] != key:
                bucket = (bucket + 1) & ((1 << bits) - 1)
            group = work.buckets[bucket]
            if group < 0:
                group = work.buckets[bucket] = width
                work.leaders[group], sources[inner_start + group] = lane, 0
                width += 1
        merged_into[frame.start + lane] = group
        sources[inner_start + group] += sources[frame.start + lane]

    for padding in range(width, whole_vectors(width)):
        work.leaders[padding], sources[inner_start + padding] = work.leaders[0], 0
    return whole_vectors(width)


@step
def _copy_leaders(work: Workspace, gates: np.ndarray, outer: Frame, inner: Frame, top: int) -> bool:
    """Write the gates' inner rows, and say whether every lane really is like its leader."""
    alike = spread(0.0)
    for i in range(len(gates)):
        row, inner_row = work.row[gates[i]], top + i * inner.width
        for lane in range(0, inner.width, LANES):
            store(work.distance, inner_row + lane, gather(work.distance, row, work.leaders, lane))
            store(work.counts, inner_row + lane, gather(work.counts, row, work.leaders, lane))
            store(work.onward, inner_row + lane, 0.0)
        for lane in range(0, outer.width, LANES):
            at = outer.start + lane
            distance = gather(work.distance, inner_row, work.merged_into, at)
            count = gather(work.counts, inner_row, work.merged_into, at)
            lag = load(work.distance, row + lane) - distance
            if i == 0:
                store(work.lag, at, lag)
            has_same_count = if_equal(load(work.counts, row + lane), count, 1.0)
            alike += if_equal(lag, load(work.lag, at), has_same_count)
    return total(alike) == len(gates) * outer.width
