"""Exact hop counts between all stations, by a search that follows 512 sources at once.

Each station holds one bit per source. A round ORs together the bits of a train's stations and
hands them back to each, so the search never needs the much larger projection.
"""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np
from scipy.sparse import csr_array

from cityprint import budget
from cityprint.jit import kernel
from cityprint.rail.graph import Integers

_WORDS = 8
_SOURCES = 64 * _WORDS


def hop_histogram(stops: csr_array, sources: Integers) -> Integers:
    """At index d, how many (source, station) pairs lie d trains apart."""
    search = partial(
        _search, stops.indptr.astype(np.int64), stops.indices.astype(np.uint32), stops.shape[1]
    )
    batches = np.split(sources.astype(np.int64), range(_SOURCES, len(sources), _SOURCES))
    with ThreadPoolExecutor(budget.threads()) as pool:
        return np.trim_zeros(sum(pool.map(search, batches), np.zeros(1, np.int64)), "b")


@kernel()
def _search(starts: Integers, stations: Integers, count: int, sources: Integers) -> Integers:
    found = np.zeros(count + 1, np.int64)
    seen = np.zeros((count, _WORDS), np.uint64)
    reached = np.zeros((count, _WORDS), np.uint64)
    aboard = np.zeros(_WORDS, np.uint64)
    for bit in range(len(sources)):
        seen[sources[bit], bit // 64] = np.uint64(1) << np.uint64(bit % 64)
    for hops in range(1, count):
        for train in range(len(starts) - 1):
            calls = stations[starts[train] : starts[train + 1]]
            for word in range(_WORDS):
                aboard[word] = 0
            for station in calls:
                for word in range(_WORDS):
                    aboard[word] |= seen[station, word]
            for station in calls:
                for word in range(_WORDS):
                    reached[station, word] |= aboard[word]
        new = 0
        for station in range(count):
            for word in range(_WORDS):
                bits = reached[station, word] & ~seen[station, word]
                seen[station, word] |= bits
                # The compiler turns this loop into one population count.
                while bits:
                    bits &= bits - np.uint64(1)
                    new += 1
        if not new:
            break
        found[hops] = new
    return found
