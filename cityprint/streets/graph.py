"""A street graph as plain arrays: what every metric is computed from."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Metrics = dict[str, float | None]


class StreetGraph(NamedTuple):
    """Nodes are numbered from 0. A two-way street is two edges; loops and parallels may occur."""

    lon: NDArray[np.float64]
    lat: NDArray[np.float64]
    tails: NDArray[np.int64]
    heads: NDArray[np.int64]
    lengths_cm: NDArray[np.int64]
    is_one_way: NDArray[np.bool_]
    area_km2: float | None

    @property
    def node_count(self) -> int:
        return len(self.lon)


def ratio(part: float | np.number, whole: float | np.number | None) -> float | None:
    """None where the measure is undefined, which a whole that is not positive signals."""
    return float(part / whole) if whole is not None and whole > 0 else None


def entropy(counts: NDArray[np.int64]) -> float | None:
    """Shannon's −Σ p ln p, in nats."""
    shares = counts[counts > 0] / counts.sum()
    return float(np.sum(shares * np.log(1 / shares))) if len(shares) else None
