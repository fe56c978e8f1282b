"""The memory in which one thread sweeps a batch of sources."""

from typing import NamedTuple

import numpy as np

from cityprint.jit import routine
from cityprint.streets.paths.hierarchy import SearchGraph
from cityprint.streets.paths.lanes import LANES


class Frame(NamedTuple):
    """The lanes in use within a subtree. A lane stands for one source, or several merged."""

    root: int
    start: int  # in the workspace's stack of frames
    width: int
    origin: int  # the batch's lane that is this frame's first, where the subtree holds sources


FRAME_FIELDS = len(Frame._fields)


class Workspace(NamedTuple):
    # A stack of rows. A row belongs to a node and has an entry for each lane.
    distance: np.ndarray
    counts: np.ndarray  # of shortest paths from the lane's source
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


def row_memory(graph: SearchGraph, lanes: int) -> np.ndarray:
    """Room for the worst case, that nothing merges. Pages that stay untouched cost nothing.

    A thread keeps it from batch to batch, as fresh pages are slow.
    """
    frames = len(graph.parent).bit_length()  # each frame's subtree is at most half the one before
    up_entries = graph.height * lanes + 2 * LANES * (lanes + graph.height)
    down_entries = (graph.height + frames * graph.most_gates) * lanes
    return np.empty(3 * (up_entries + down_entries) + LANES)


@routine
def allocate(graph: SearchGraph, lanes: int, memory: np.ndarray) -> Workspace:
    n, height, frames = len(graph.parent), graph.height, 1
    while n >> frames:
        frames += 1
    # Rows start on a cache line, so that no vector straddles two.
    rows = memory[-(np.int64(memory.ctypes.data) // memory.itemsize) % LANES :]
    entries = (len(memory) - LANES) // 3
    return Workspace(
        distance=rows[:entries],
        counts=rows[entries : 2 * entries],
        onward=rows[2 * entries : 3 * entries],
        sources=np.empty(frames * lanes, np.float64),
        distance_sum=np.empty(frames * lanes, np.float64),
        farthest=np.empty(frames * lanes, np.float64),
        merged_into=np.empty(frames * lanes, np.uint32),
        lag=np.empty(frames * lanes, np.float64),
        frames=np.empty(frames * FRAME_FIELDS, np.int64),
        row=np.empty(n, np.int64),
        up_row=np.empty(n, np.int64),
        outer_row=np.empty(len(graph.gates), np.int64),
        trunk=np.empty(lanes + height, np.int64),
        key=np.empty(lanes, np.float64),
        buckets=np.empty(8 * lanes, np.int32),
        leaders=np.empty(lanes, np.uint32),
    )
