"""Every method's communities, with their modularity on one scale."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from cityprint.rail.graph import Floats, Integers, components, modularity, projection, rows_of
from cityprint.rail.louvain import louvain_levels
from cityprint.rail.spectral import Rules, spectral_levels


class Partition(NamedTuple):
    """Communities by station, numbered from 1, largest first."""

    method: str
    level: float
    modularity: float
    community: Integers
    is_neutral: NDArray[np.bool_]


def partitions(
    weights: csr_array, strength: Floats, etas: Sequence[float], levels: int, rules: Rules
) -> Iterator[Partition]:
    """`strength` is the Radicchi strength of each link, in the order of its two stations."""
    none = np.zeros(weights.shape[0], bool)

    def scored(
        method: str, level: float, labels: Integers, neutral: NDArray[np.bool_]
    ) -> Partition:
        return Partition(method, level, modularity(weights, labels), labels + 1, neutral)

    rows = rows_of(weights)
    a, b = (ends[rows < weights.indices] for ends in (rows, weights.indices))
    for eta in sorted(set(etas)):
        kept = strength >= eta
        labels = components(projection(len(none), a[kept], b[kept], np.ones_like(a[kept])))
        yield scored("radicchi", eta, labels, none)
    for level, (labels, neutral) in enumerate(spectral_levels(weights, levels, rules), 1):
        yield scored("spectral", level, labels, neutral)
    for level, labels in enumerate(louvain_levels(weights), 1):
        yield scored("louvain", level, labels, none)
