"""The functions on graphs and arrays, without a warehouse."""

import networkx as nx
import numpy as np
import pyarrow as pa
import pytest
from sklearn.cluster import KMeans
from sklearn.manifold import Isomap

from benchmarks.peers import osmnx_streets
from cityprint import clusters
from cityprint.errors import InputError
from cityprint.streets import graph_metrics
from cityprint.streets.grouping import neighbour_test, sweep
from cityprint.streets.projection import isomap
from cityprint.streets.selection import select
from cityprint.streets.space import Space
from cityprint.streets.study import Streets

SETTINGS = dict(Streets(osm="any.osm"))


def placed(graph):
    for number, node in enumerate(graph):
        graph.nodes[node].update(x=number / 1000, y=number % 3 / 1000)
    return graph


@pytest.mark.parametrize("seed", range(10))
def test_random_graphs_with_ties_loops_and_parallels_equal_networkx(seed):
    rng = np.random.default_rng(seed)
    graph = nx.MultiDiGraph(crs="epsg:4326")
    for u, v, length in rng.integers([0, 0, 1], [25, 25, 4], size=(70, 3)).tolist():
        graph.add_edge(u, v, length=length)
    expected = osmnx_streets.degree_metrics(placed(graph), 2) | osmnx_streets.path_metrics(graph)
    found = graph_metrics(graph, area_km2=2)
    assert {name: found[name] for name in expected} == pytest.approx(expected)


def test_an_undirected_graph_is_two_way_and_needs_no_area():
    graph = placed(nx.path_graph("abc"))
    nx.set_edge_attributes(graph, 100, "length")
    found = graph_metrics(graph)
    assert (found["two_way_streets"], found["street_km"], found["diameter_m"]) == (2, 0.2, 200)
    assert found["street_km_per_km2"] is None
    assert graph_metrics(graph.to_directed()) == found
    assert graph_metrics(nx.MultiDiGraph())["node_count"] == 0


@pytest.mark.parametrize(
    ("node", "edge", "message"),
    [
        ({"x": 500_000}, {"length": 1}, "projected"),
        ({"y": None}, {"length": 1}, "1 has no `y`"),
        ({}, {}, r"\(0, 1\) has no `length`"),
        ({}, {"length": -1}, "negative"),
        ({}, {"length": 1, "oneway": "no"}, "True or False"),
    ],
)
def test_a_graph_that_would_be_misread_is_refused(node, edge, message):
    graph = placed(nx.DiGraph([(0, 1, edge)]))
    graph.nodes[1].update(node)
    with pytest.raises(InputError, match=message):
        graph_metrics(graph)


def test_isomap_equals_scikit_learns_for_fitted_and_new_points():
    points = np.random.default_rng(0).normal(size=(70, 4))
    expected = Isomap(n_neighbors=5).fit(points[:60]).transform(points)
    np.testing.assert_allclose(abs(isomap(points[:60], points, 5)[0]), abs(expected), atol=1e-8)


def test_kmeans_is_as_tight_as_scikit_learns():
    points = np.random.default_rng(0).normal(size=(200, 5))
    for found in clusters.sweep(points, [2, 5, 12]):
        inertia = np.square(points - clusters.centres_of(points, found.labels)[found.labels]).sum()
        assert inertia < 1.03 * KMeans(found.k, n_init=10, random_state=0).fit(points).inertia_


def test_dunn_does_not_choose_a_k_that_leaves_nearly_every_city_alone():
    def clustering(k, silhouette, dunn):
        return clusters.Clustering(k, np.zeros(68, int), np.full(68, silhouette), dunn)

    overlapping, lonely = clustering(2, 0.3, 0.2), clustering(62, 0.05, 1.1)
    assert clusters.choose([overlapping, lonely], 1, 0.5).k == 2
    assert clusters.choose([overlapping, clustering(4, 0.2, 1.1), lonely], 1, 0.5).k == 4


def test_the_grid_of_k_thins_beyond_fifty():
    assert clusters.k_grid(80) == [*range(2, 51), 60, 72, 79]
    assert clusters.k_grid(80, is_full=True) == list(range(2, 80))


def test_an_outlier_joins_the_nearest_cluster_and_k_can_be_set():
    points = np.array([[0.0], [1], [2], [10], [11], [500]])
    space = Space(list("abcdef"), np.arange(6) < 5, np.ones(6), points)
    borders = pa.table({"city_a": ["a"], "city_b": ["b"]})
    (chosen,) = [row for row in sweep(space, borders, SETTINGS).to_pylist() if row["is_chosen"]]
    assert (chosen["clusters"], chosen["silhouettes"][-1]) == ([1, 1, 1, 2, 2, 2], None)
    assert chosen["dunn"] == 8 / 2
    asked = sweep(space, borders, SETTINGS | {"k": 3})
    assert asked.filter(asked["is_chosen"])["k"].to_pylist() == [3]
    with pytest.raises(InputError, match="at most 4 clusters"):
        sweep(space, borders, SETTINGS | {"k": 5})


def test_the_neighbour_test_finds_the_exact_probability():
    # Of the six ways to lay AABB along a row, two have both end pairs alike.
    found = neighbour_test(np.array([0, 0, 1, 1]), np.array([[0, 1], [1, 2], [2, 3]]), 9999, 0)
    assert (found["same_cluster_share"], found["expected_share"]) == (2 / 3, 1 / 3)
    assert found["p_value"] == pytest.approx(1 / 3, abs=0.02)


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({}, ["node_count", "bowl"]),
        ({"redundancy": "mutual_information"}, ["node_count"]),
        ({"features": ["classic"]}, ["node_count", "double"]),
        ({"features": ["bowl", "flat"]}, ["bowl"]),
    ],
)
def test_each_way_of_selecting(settings, expected):
    names = ["node_count", "double", "bowl", "flat"]
    values = [list(zip(names, (n, 2 * n, (n - 2) ** 2, 7), strict=True)) for n in (1, 2, 3)]
    metrics = pa.array(values, pa.map_(pa.string(), pa.float64()))
    cities = pa.table({"city_id": list("abc"), "is_fitted": [True] * 3, "metrics": metrics})
    pairs = [
        {"feature_a": a, "feature_b": b, "r": float("bowl" not in (a, b)), "information_r": 0.9}
        for a in names
        for b in names
    ]
    catalogue = pa.table({"feature": names, "is_classic": [True, True, False, True]})
    settings = SETTINGS | {"features": ["auto"]} | settings
    found = select(catalogue, cities, pa.Table.from_pylist(pairs), settings)
    assert found.filter(found["is_selected"])["feature"].to_pylist() == expected
