"""Street graphs and their metrics by OSMnx and networkx, with pyosmium to read the extract.

python -m benchmarks.peers.osmnx_streets EXTRACT OUT.csv ADMIN_LEVEL...
"""

import re
import sys
from collections import Counter
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any

import networkx as nx
import numpy as np
import osmium
import osmnx as ox
import pandas as pd
import shapely
from pyproj import Geod
from scipy.stats import entropy

# OSMnx's drive filter, which it applies only when it downloads.
_CLOSED = {
    "area": "yes",
    "access": "private",
    "highway": "abandoned|bridleway|bus_guideway|construction|corridor|cycleway|elevator|escalator"
    "|footway|no|path|pedestrian|planned|platform|proposed|raceway|razed|rest_area|service|steps"
    "|track",
    "motor_vehicle": "no",
    "motorcar": "no",
    "service": "alley|driveway|emergency_access|parking|private",
}


def roads_as_xml(extract: Path, xml: Path) -> None:
    """OSMnx reads only XML."""
    ways = osmium.FileProcessor(extract, osmium.osm.WAY)
    with osmium.BackReferenceWriter(xml, extract, overwrite=True) as writer:
        for way in ways.with_filter(osmium.filter.KeyFilter("highway")):
            if not any(re.search(rule, way.tags.get(key) or "") for key, rule in _CLOSED.items()):
                writer.add(way)


def drive_graph(xml: Path) -> nx.MultiDiGraph:
    return ox.graph_from_xml(xml, retain_all=True)


def boundaries(extract: Path, levels: Collection[str]) -> Iterator[tuple[int, shapely.Geometry]]:
    wanted = osmium.filter.TagFilter(("boundary", "administrative"))
    areas: Any = osmium.FileProcessor(extract).with_areas(wanted).with_filter(wanted)
    for area in areas:
        if area.is_area() and not area.from_way() and area.tags.get("admin_level") in levels:
            outline = osmium.geom.WKBFactory().create_multipolygon(area)
            yield area.orig_id(), shapely.from_wkb(outline)


def degree_metrics(graph: nx.MultiDiGraph, area_km2: float) -> dict[str, float]:
    directed = nx.DiGraph((u, v) for u, v in graph.edges() if u != v)
    directed.add_nodes_from(graph)
    links = directed.to_undirected()
    n, m, parts = len(links), links.size(), nx.number_connected_components(links)
    degrees = Counter(degree for _, degree in links.degree)
    return {
        "node_count": n,
        "component_count": parts,
        "two_way_streets": directed.to_undirected(reciprocal=True).size(),
        "degree_entropy": entropy(list(degrees.values())),
        "assortativity": nx.degree_assortativity_coefficient(links),
        "mean_degree": 2 * m / n,
        "dead_end_share": degrees[1] / n,
        "three_way_share": degrees[3] / n,
        "four_way_share": degrees[4] / n,
        "intersections_per_km2": (n - degrees[0] - degrees[1] - degrees[2]) / area_km2,
        "density": nx.density(links),
        "planar_density": m / (3 * n - 6),
        "meshedness": (m - n + parts) / (2 * n - 5),
        "global_clustering": nx.transitivity(links),
        "mean_local_clustering": nx.average_clustering(links),
        "bridge_share": len(list(nx.bridges(links))) / m,
    }


def segment_metrics(graph: nx.MultiDiGraph, area_km2: float) -> dict[str, float]:
    streets = ox.convert.to_undirected(ox.add_edge_bearings(graph))
    lengths = np.array([length for *_, length in streets.edges(data="length")])
    spread = ox.bearing.orientation_entropy(streets)
    return {
        "edge_count": graph.size(),
        "edge_km": ox.stats.edge_length_total(graph) / 1000,
        "street_km": lengths.sum() / 1000,
        "street_km_per_km2": lengths.sum() / 1000 / area_km2,
        "one_way_share": float(np.mean([tag for *_, tag in streets.edges(data="oneway")])),
        "loop_share": ox.stats.self_loop_proportion(streets),
        "mean_segment_m": lengths.mean(),
        "median_segment_m": float(np.median(lengths)),
        "segment_sd_m": lengths.std(),
        "circuity": ox.stats.circuity_avg(streets) or np.nan,
        "orientation_entropy": spread,
        "orientation_order": 1 - ((spread - np.log(4)) / np.log(9)) ** 2,
    }


def measured_core(graph: nx.MultiDiGraph) -> nx.DiGraph:
    """The core, with each node's and edge's path metrics as attributes."""
    core = ox.convert.to_digraph(ox.truncate.largest_component(graph, strongly=True))
    core.remove_edges_from(list(nx.selfloop_edges(core)))
    for *_, edge in core.edges(data=True):
        edge["cm"] = max(round(edge["length"] * 100), 1)
    nx.set_node_attributes(core, nx.betweenness_centrality(core, weight="cm"), "betweenness")
    nx.set_edge_attributes(core, nx.edge_betweenness_centrality(core, weight="cm"), "betweenness")
    for node, distances in nx.all_pairs_dijkstra_path_length(core, weight="cm"):
        core.nodes[node]["closeness"] = 100 * (len(core) - 1) / sum(distances.values())
        core.nodes[node]["eccentricity_m"] = max(distances.values()) / 100
    return core


def path_metrics(graph: nx.MultiDiGraph) -> dict[str, float]:
    nodes = pd.DataFrame(dict(measured_core(graph).nodes(data=True)).values())
    n, betweenness = len(nodes), nodes["betweenness"].to_numpy()
    gaps = np.abs(betweenness[:, None] - betweenness)
    return {
        "core_nodes": n,
        "core_share": n / len(graph),
        "mean_path_m": (1 / nodes["closeness"]).mean(),
        "diameter_m": nodes["eccentricity_m"].max(),
        "radius_m": nodes["eccentricity_m"].min(),
        "mean_closeness": nodes["closeness"].mean(),
        "max_betweenness": betweenness.max(),
        "central_point_dominance": (betweenness.max() - betweenness).sum() / (n - 1),
        "betweenness_gini": gaps.mean() / (2 * betweenness.mean()),
    }


def metrics(graph: nx.MultiDiGraph, area_km2: float) -> dict[str, float]:
    return degree_metrics(graph, area_km2) | segment_metrics(graph, area_km2) | path_metrics(graph)


def main(extract: Path, out: Path, levels: Collection[str]) -> None:
    roads_as_xml(extract, out.with_suffix(".osm"))
    graph = drive_graph(out.with_suffix(".osm"))
    nodes = pd.DataFrame.from_dict(dict(graph.nodes(data=True)), orient="index")
    rows = {}
    for city_id, outline in boundaries(extract, levels):
        inside = nodes.index[shapely.intersects_xy(outline, nodes["x"], nodes["y"])]
        city = graph.subgraph(inside).copy()
        city.remove_nodes_from(list(nx.isolates(city)))
        area_m2, _ = Geod(ellps="WGS84").geometry_area_perimeter(shapely.orient_polygons(outline))
        rows[city_id] = metrics(city, area_m2 / 1e6)
    pd.DataFrame.from_dict(rows, orient="index").to_csv(out, index_label="city_id")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3:])
