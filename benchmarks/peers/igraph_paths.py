"""igraph's length-weighted betweenness, on the very graphs that a build measured."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import duckdb
import igraph
import numpy as np
from numpy.typing import NDArray

from benchmarks.harness import Cost, measure

NAME = "igraph's betweenness"
# One search costs much the same from any source, so this many settle the time to a few percent.
SOURCES = 1_000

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


def as_igraph(core: Core) -> igraph.Graph:
    edges = np.column_stack([core.tails, core.heads])
    weights = {"weight": core.lengths_cm.tolist()}
    return igraph.Graph(core.node_count, edges, directed=True, edge_attrs=weights)


def sampled_nodes(node_count: int, count: int) -> list[int]:
    return sorted(np.random.default_rng(0).permutation(node_count)[:count].tolist())


def _searches(graphs: list[Core], sources: int | None) -> Callable[[], Any]:
    jobs = [
        (as_igraph(core), sampled_nodes(core.node_count, sources) if sources else None)
        for core in graphs
    ]
    return lambda: [graph.betweenness(weights="weight", sources=nodes) for graph, nodes in jobs]


def betweenness_cost(db: Path, repeats: int = 1) -> Cost:
    """Of every city in the warehouse, on one thread, which is all that igraph uses.

    A large city is searched from a sample of sources, and its time scaled up.
    """
    graphs = cores(db) * repeats
    cost = measure(_searches, [core for core in graphs if core.node_count <= SOURCES], None)
    for core in graphs:
        if core.node_count > SOURCES:
            cost += measure(_searches, [core], SOURCES).scaled(core.node_count / SOURCES)
    return cost
