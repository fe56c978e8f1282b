"""Every metric of one street graph. docs/methods/streets.md gives the definitions."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cityprint.streets.graph import Metrics, StreetGraph
from cityprint.streets.measures import degrees, routes, segments


class Measures(NamedTuple):
    metrics: Metrics
    routes: routes.Routes
    bearing_counts: NDArray[np.int64]


def measure(graph: StreetGraph, threads: int = 1) -> Measures:
    core = routes.through_core(graph, threads)
    bearing_counts = segments.bearing_counts(graph)
    metrics = (
        degrees.metrics(graph)
        | segments.metrics(graph)
        | segments.orientation(bearing_counts)
        | routes.metrics(core)
    )
    return Measures(metrics, core, bearing_counts)
