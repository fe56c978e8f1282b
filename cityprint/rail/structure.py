"""Small-world figures, and the Radicchi strength of each link.

Clustering and strength both come from what a link's two ends share, so one pass serves both.
"""

from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from cityprint import budget
from cityprint.jit import kernel
from cityprint.rail.graph import Floats, Integers, components, rows_of
from cityprint.rail.hops import hop_histogram


class Structure(NamedTuple):
    """NaN stands for undefined. Links are in the order of their two stations."""

    mean_path: float
    diameter: int | None
    random_mean_path: float
    component: Integers
    weighted_clustering: Floats
    clustering: Floats
    station_a: Integers
    station_b: Integers
    trains: Integers
    radicchi_strength: Floats


def structure(stops: csr_array, weights: csr_array) -> Structure:
    count = weights.shape[0]
    component = components(weights)
    mean_path, diameter = path_figures(stops, np.flatnonzero(component == 0))

    rows = rows_of(weights)
    is_upper = rows < weights.indices
    a, b, trains = rows[is_upper], weights.indices[is_upper], weights.data[is_upper]
    shared, product = _overlaps(weights, a, b)

    def per_station(values: Integers) -> Floats:
        return np.add(np.bincount(a, values, count), np.bincount(b, values, count), dtype=float)

    degree, squares = np.diff(weights.indptr), weights.power(2).sum(axis=1)
    others = np.maximum(degree - 1, 1)
    with np.errstate(divide="ignore"):
        strength = trains / np.sqrt(squares[a] + squares[b] - 2 * product - 2 * trains**2)
    return Structure(
        mean_path,
        diameter,
        random_mean_path(count, len(a)),
        component + 1,
        per_station(trains * shared) / (np.maximum(per_station(trains), 1) * others),
        per_station(shared) / (np.maximum(degree, 1) * others),
        a,
        b,
        trains,
        strength,
    )


def path_figures(stops: csr_array, component: Integers) -> tuple[float, int | None]:
    """Mean and greatest number of trains between two stations of one component."""
    pairs = hop_histogram(stops, component)
    if not len(pairs):
        return np.nan, None
    return float(np.average(np.arange(len(pairs)), weights=pairs)), len(pairs) - 1


def random_mean_path(stations: int, links: int) -> float:
    """The mean path of an Erdős–Rényi graph, from the expected size of each ring round a node.

    The usual ln n / ln k is a fifth too low for graphs as dense as these.
    """
    if not links:
        return np.nan
    absent = 1 - links / (stations * (stations - 1) / 2)
    rings, unreached = [1.0], stations - 1.0
    while rings[-1] > 1e-9:
        rings.append(unreached * (1 - absent ** rings[-1]))
        unreached -= rings[-1]
    return float(np.average(np.arange(1, len(rings)), weights=rings[1:]))


def _overlaps(weights: csr_array, a: Integers, b: Integers) -> tuple[Integers, Integers]:
    """For each link, its ends' common neighbours, and the dot product of their rows."""
    degree = np.diff(weights.indptr)
    # Only the shorter row is walked. Links are grouped by the other, which is spread out once.
    longer, shorter = np.where(degree[a] >= degree[b], (a, b), (b, a)).astype(np.int64)
    order = np.argsort(longer, kind="stable")
    shared, product = np.zeros((2, len(a)), np.int64)
    matrix = weights.indptr.astype(np.int64), weights.indices.astype(np.uint32), weights.data

    def fill(links: Integers) -> None:
        _fill_overlaps(*matrix, longer, shorter, links, shared, product)

    with ThreadPoolExecutor(budget.threads()) as pool:
        list(pool.map(fill, np.array_split(order, 8 * budget.threads())))
    return shared, product


@kernel()
def _fill_overlaps(
    starts: Integers,
    neighbours: Integers,
    weights: Integers,
    longer: Integers,
    shorter: Integers,
    links: Integers,
    shared: Integers,
    product: Integers,
) -> None:
    row = np.zeros(len(starts) - 1, np.int64)
    spread = 0
    for position, link in enumerate(links):
        if position == 0 or longer[link] != spread:
            for entry in range(starts[spread], starts[spread + 1]):
                row[neighbours[entry]] = 0
            spread = longer[link]
            for entry in range(starts[spread], starts[spread + 1]):
                row[neighbours[entry]] = weights[entry]
        first, end = starts[shorter[link]], starts[shorter[link] + 1]
        others, theirs = neighbours[first:end], weights[first:end]
        common = total = 0
        for entry in range(len(others)):
            common += row[others[entry]] > 0
            total += row[others[entry]] * theirs[entry]
        shared[link], product[link] = common, total
