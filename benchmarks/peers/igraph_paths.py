"""igraph's length-weighted betweenness, on the very graphs that a build measured."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from time import process_time
from timeit import repeat
from typing import NamedTuple

import duckdb
import igraph
import numpy as np
from numpy.typing import NDArray

from benchmarks.harness import Cost

NAME = "igraph's betweenness"
# One search costs much the same from any source, so this many settle the time to a few percent.
SOURCES = 700

_CORE_EDGES = """
    with core as (
        select city_id, node_id, row_number() over (partition by city_id order by node_id) - 1 as i
        from marts.street_nodes where is_core
    )
    select city_id, tails.i as tail, heads.i as head, min(round(length_m * 100))::bigint as length
    from marts.street_edges as edges
    join core as tails using (city_id)
    join core as heads using (city_id)
    where tails.node_id = from_node and heads.node_id = to_node and from_node <> to_node
    group by all order by all"""


class Core(NamedTuple):
    """A city's largest strongly connected component, without loops or parallel edges."""

    node_count: int
    tails: NDArray[np.int64]
    heads: NDArray[np.int64]
    lengths_cm: NDArray[np.int64]


def cores(db: Path) -> list[Core]:
    with duckdb.connect(db, read_only=True) as con:
        cities = con.sql(_CORE_EDGES).df().groupby("city_id")
    return [
        Core(edges["tail"].nunique(), *(edges[c].to_numpy() for c in ("tail", "head", "length")))
        for _, edges in cities
    ]


def betweenness(graph: igraph.Graph, sources: list[int]) -> None:
    is_all = len(sources) == graph.vcount()
    graph.betweenness(weights="weight", sources=None if is_all else sources)


def classic_paths(graph: igraph.Graph, sources: list[int]) -> None:
    """Two searches a source. The mean path could come from the second, so it is not charged."""
    betweenness(graph, sources)
    graph.eccentricity(sources, mode="out", weights="weight")


def cost(
    graphs: list[Core],
    search: Callable[[igraph.Graph, list[int]], None] = betweenness,
    sources: int = SOURCES,
) -> Cost:
    """On one thread, which is all that igraph uses, and the best of three runs.

    A large city is searched from a sample of sources, and its time scaled up.
    """
    total = Cost(0, 0, 0)
    for core in graphs:
        edges = np.column_stack([core.tails, core.heads])
        weights = {"weight": core.lengths_cm.tolist()}
        graph = igraph.Graph(core.node_count, edges, directed=True, edge_attrs=weights)
        sample = np.random.default_rng(0).permutation(core.node_count)[:sources].tolist()
        seconds = min(
            repeat(partial(search, graph, sample), timer=process_time, repeat=3, number=1)
        )
        total += Cost(seconds, seconds, 0).scaled(core.node_count / len(sample))
    return total
