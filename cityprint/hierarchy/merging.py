"""Merging the closest pair again and again, with no table of distances."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits

from cityprint.budget import threads
from cityprint.hierarchy.clusters import Clusters, absorb, singletons
from cityprint.hierarchy.screen import Screen
from cityprint.hierarchy.shortlists import (
    NOBODY,
    Shortlists,
    blank,
    combine,
    precedes,
    settle,
    tighten,
)
from cityprint.jit import kernel

# With fewer rows than this, a matrix product spends its time reading the columns.
_LEAST_BATCH = 32
_CENTRE_SAMPLE = 101


def merge_all(rows: NDArray[np.floating], *, is_ward: bool) -> NDArray[np.float64]:
    """The linkage matrix of two or more finite rows: Ward's, or UPGMA's on unit vectors."""
    count = len(rows)
    points, unit = _centred(rows)
    clusters = singletons(points, is_ward)
    # A merge costs the square of a list's length, and a scan costs the size of the table.
    lists = blank(count + 1, length=int(np.clip(np.sqrt(points.size) / 150, 16, 64)))
    linkage = np.empty((count - 1, 4))
    # A tournament over the clusters' least bounds: leaves from `count` on, the winner at 1.
    queue = np.tile(np.arange(count), 2)

    # BLAS gets one thread per tile, so its rounding cannot depend on the number of threads.
    with threadpool_limits(1, "blas"), ThreadPoolExecutor(threads()) as pool:
        screen = Screen(clusters, pool)

        def run_out(slots: NDArray[np.int64]) -> NDArray[np.int64]:
            list(pool.map(partial(settle, clusters, lists), np.array_split(slots, threads())))
            return slots[lists.slots[slots, 0] == NOBODY]

        done = 0
        due = batch = np.arange(count)
        while True:
            screen.refill(lists, batch, is_exact=False)
            if len(blurred := run_out(batch)):
                screen.refill(lists, blurred, is_exact=True)
            merged_last = _merge_while_sure(clusters, lists, queue, due, linkage, done) - done
            done += merged_last
            if done == count - 1:
                break
            due = np.union1d(_next_to_run_out(clusters, lists, merged_last), queue[1])
            batch = run_out(due)

    # Among tied gaps, rounding may put a later one a hair below an earlier one.
    gaps = np.maximum.accumulate(linkage[:, 2])
    linkage[:, 2] = np.sqrt(gaps) * unit if is_ward else gaps * unit**2
    linkage[:, :2].sort()
    return linkage


def _next_to_run_out(clusters: Clusters, lists: Shortlists, merged_last: int) -> NDArray[np.int64]:
    """The clusters to scan ahead of need: few while scans yield few merges, as around a hub."""
    live = np.flatnonzero(clusters.sizes)
    wanted = max(_LEAST_BATCH, 2 * merged_last, len(live) // 100)
    if wanted >= len(live):
        return live
    return live[np.argpartition(lists.bounds[live, -1], wanted)[:wanted]]


def _centred(rows: NDArray[np.floating]) -> tuple[NDArray[np.float64], float]:
    """The rows moved to the origin and scaled to within ±1, where float32 is at its best."""
    # A median, as one wild row would drag the mean away from all the others.
    centre = np.median(rows[:: len(rows) // _CENTRE_SAMPLE + 1], axis=0)
    points = np.subtract(rows, centre, dtype=np.float64, order="C")
    unit = 2.0 ** int(np.frexp(max(points.max(), -points.min()))[1])
    points /= unit
    return points, unit


@kernel()
def _requeue(queue: NDArray[np.int64], lists: Shortlists, slot: int) -> None:
    bounds, slots = lists
    at = (len(queue) // 2 + slot) // 2
    while at > 0:
        left, right = queue[2 * at], queue[2 * at + 1]
        # On a tie, a list that has run out goes last: the other can merge without a scan.
        is_left = precedes(bounds[left, 0], slots[left, 0], bounds[right, 0], slots[right, 0])
        queue[at] = left if is_left else right
        at //= 2


@kernel()
def _merge_while_sure(
    clusters: Clusters,
    lists: Shortlists,
    queue: NDArray[np.int64],
    changed: NDArray[np.int64],
    linkage: NDArray[np.float64],
    done: int,
) -> int:
    """Merge until the least bound of all belongs to a list that has run out; count all merges."""
    for slot in changed:
        _requeue(queue, lists, slot)
    while done < len(linkage) and lists.slots[queue[1], 0] != NOBODY:
        a = queue[1]
        b, gap, is_closest = tighten(clusters, lists, a)
        if is_closest:
            linkage[done, 0], linkage[done, 1] = clusters.nodes[a], clusters.nodes[b]
            linkage[done, 2], linkage[done, 3] = gap, clusters.sizes[a] + clusters.sizes[b]
            combine(clusters, lists, a, b, gap)
            absorb(clusters, a, b, gap, len(linkage) + 1 + done)
            _requeue(queue, lists, b)
            done += 1
        _requeue(queue, lists, a)
    return done
