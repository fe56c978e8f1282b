"""The memory in which one thread sweeps a batch of sources."""

from typing import NamedTuple

import numpy as np

from cityprint.streets.paths.hierarchy import Hierarchy
from cityprint.streets.paths.lanes import LANES


class Frame(NamedTuple):
    """The lanes in use within a subtree. A lane stands for one source, or several merged."""

    root: int
    start: int  # in the workspace's stack of frames
    width: int
    origin: int  # the batch's lane that is this frame's first, where the subtree holds sources


class Workspace(NamedTuple):
    # A stack of rows. A row belongs to a node and has an entry for each lane.
    distance: np.ndarray
    count: np.ndarray  # of shortest paths from the lane's source
    onward: np.ndarray  # the flow that each of those paths brings to the node or beyond

    # A stack of frames, with an entry for each lane.
    sources: np.ndarray  # how many the lane stands for
    distance_sum: np.ndarray
    farthest: np.ndarray
    merged_into: np.ndarray  # the lane of the next frame that stands for this one,
    lag: np.ndarray  # and how much longer this one's distances are
    frames: np.ndarray  # the fields of the enclosing Frames

    # Where rows start.
    row: np.ndarray  # by node
    up_row: np.ndarray  # by node, for paths of upward arcs only
    outer_row: np.ndarray  # by gate, in the enclosing frame

    trunk: np.ndarray  # the batch's sources and their ancestors, ascending

    # Scratch for one merge.
    key: np.ndarray
    buckets: np.ndarray
    leaders: np.ndarray


def allocate(hierarchy: Hierarchy, lanes: int) -> Workspace:
    """Room for the worst case, that nothing merges. Pages that stay untouched cost nothing."""
    graph, height = hierarchy.search_graph, hierarchy.tree.height
    n = len(graph.parent)
    frames = n.bit_length()  # each frame's subtree is at most half the one before
    up_entries = height * lanes + 2 * LANES * (lanes + height)
    down_entries = (height + frames * graph.most_gates) * lanes
    distance, count, onward = _aligned(3, up_entries + down_entries)
    sources, distance_sum, farthest, lag, key = _aligned(5, frames * lanes)
    return Workspace(
        distance=distance,
        count=count,
        onward=onward,
        sources=sources,
        distance_sum=distance_sum,
        farthest=farthest,
        merged_into=np.empty(frames * lanes, np.int64),
        lag=lag,
        frames=np.empty((frames, len(Frame._fields)), np.int64),
        row=np.empty(n, np.int64),
        up_row=np.empty(n, np.int64),
        outer_row=np.empty(len(graph.gates), np.int64),
        trunk=np.empty(lanes + height, np.int64),
        key=key,
        buckets=np.empty(8 * lanes, np.int32),
        leaders=np.empty(lanes, np.int64),
    )


def _aligned(arrays: int, length: int) -> np.ndarray:
    """Float arrays that start on a cache line, so that no vector straddles two."""
    memory = np.empty(arrays * length + LANES)
    skip = -(memory.ctypes.data // memory.itemsize) % LANES
    return memory[skip : skip + arrays * length].reshape(arrays, length)
