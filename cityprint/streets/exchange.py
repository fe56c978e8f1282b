"""Street graphs in from networkx, as OSMnx makes them, and out to it."""

from pathlib import Path
from typing import Any

import networkx as nx
import numpy as np
from numpy.typing import NDArray

from cityprint import budget
from cityprint.errors import InputError, suggestion
from cityprint.streets.graph import Metrics, StreetGraph
from cityprint.streets.measures import measure
from cityprint.warehouse.connection import reading

_NODES = """
    select node_id::bigint, {'x': lon, 'y': lat, 'is_core': is_core, 'betweenness': betweenness,
        'closeness': closeness, 'eccentricity_m': eccentricity_m}
    from marts.street_nodes where city_id = ? order by 1"""
_EDGES = """
    select from_node::bigint, to_node::bigint, split_part(edge_id, '-', -1)::integer,
        {'osmid': way_ids::bigint[], 'length': length_m, 'oneway': is_one_way, 'highway': highway,
        'name': name, 'betweenness': betweenness, 'geometry': st_aswkb(geom)}
    from marts.street_edges where city_id = ? order by 1, 2, 3"""


def graph_metrics(graph: nx.Graph, area_km2: float | None = None) -> Metrics:
    """The metrics of `marts.street_features`, for a graph that is already simplified.

    Nodes need `x` and `y` in degrees, and edges `length` in metres. An edge without `oneway` is
    one-way if none leads back. An undirected graph is two-way throughout. The two densities per
    km² need `area_km2`, here or as an attribute of the graph.
    """
    area_km2 = graph.graph.get("area_km2") if area_km2 is None else area_km2
    return measure(_as_arrays(graph, area_km2), budget.threads()).metrics


def city_graph(db: Path | str, city: str | int) -> nx.MultiDiGraph:
    """A city of the warehouse, by id or name, as a graph that OSMnx's functions accept."""
    from shapely import from_wkb

    with reading(db) as con:
        cities = con.execute("select city_id, name, area_km2 from marts.street_cities").fetchall()
        city_id, name, area_km2 = _named(str(city), cities)
        nodes, edges = (con.execute(query, [city_id]).fetchall() for query in (_NODES, _EDGES))
    graph = nx.MultiDiGraph(
        crs="epsg:4326", simplified=True, city_id=city_id, name=name, area_km2=area_km2
    )
    for *_, edge in edges:
        ways = sorted(set(edge["osmid"]))
        edge |= {"osmid": ways if ways[1:] else ways[0], "geometry": from_wkb(edge["geometry"])}
    # OSMnx leaves out an attribute that has no value.
    graph.add_nodes_from((node, _defined(about)) for node, about in nodes)
    graph.add_edges_from((*key, _defined(about)) for *key, about in edges)
    return graph


def _defined(attributes: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in attributes.items() if value is not None}


def _named(city: str, cities: list[tuple[Any, ...]]) -> tuple[Any, ...]:
    found = [row for row in cities if row[0] == city] or [row for row in cities if row[1] == city]
    if not found:
        names = [name for _, name, _ in cities]
        raise InputError(f"The warehouse has no city `{city}`. {suggestion(city, names)}")
    if len(found) > 1:
        ids = ", ".join(row[0] for row in found)
        raise InputError(f"{len(found)} cities are called `{city}`. Give one of their ids: {ids}.")
    return found[0]


def _as_arrays(graph: nx.Graph, area_km2: float | None) -> StreetGraph:
    # The order settles which of two equally large cores is taken, as it does in a build.
    nodes = sorted(graph, key=lambda node: (0, node) if isinstance(node, int) else (1, str(node)))
    number = {node: i for i, node in enumerate(nodes)}
    lon, lat = (_numbers([(node, graph.nodes[node]) for node in nodes], key) for key in "xy")
    if np.any(np.abs(lon) > 180) or np.any(np.abs(lat) > 90):
        raise InputError(
            "The nodes' `x` and `y` are not longitude and latitude. If the graph is projected, "
            "pass `osmnx.project_graph(graph, to_latlong=True)`."
        )
    edges = list(graph.edges(data=True))
    if graph.is_directed():
        is_one_way = [
            about.get("oneway", not graph.has_edge(v, u) or u == v) for u, v, about in edges
        ]
    else:
        edges += [(v, u, about) for u, v, about in edges]
        is_one_way = [False] * len(edges)
    if odd := [flag for flag in is_one_way if flag not in (True, False)]:
        raise InputError(f"An edge's `oneway` is {odd[0]!r}, but must be True or False.")
    lengths_m = _numbers([((u, v), about) for u, v, about in edges], "length")
    if np.any(lengths_m < 0):
        raise InputError(f"The edge {edges[lengths_m.argmin()][:2]} has a negative `length`.")
    return StreetGraph(
        lon,
        lat,
        tails=np.array([number[u] for u, _, _ in edges], np.int64),
        heads=np.array([number[v] for _, v, _ in edges], np.int64),
        lengths_cm=np.maximum(np.floor(lengths_m * 100 + 0.5), 1).astype(np.int64),
        is_one_way=np.array(is_one_way, bool),
        area_km2=area_km2,
    )


def _numbers(items: list[tuple[Any, dict[str, Any]]], attribute: str) -> NDArray[np.float64]:
    values = np.array([about.get(attribute) for _, about in items], float)
    if not np.isfinite(values).all():
        raise InputError(
            f"{items[np.isfinite(values).argmin()][0]!r} has no `{attribute}`. Nodes need `x` and "
            "`y` in degrees, and edges `length` in metres."
        )
    return values
