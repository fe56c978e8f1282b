"""The all-pairs kernel against networkx, igraph and closed forms."""

from dataclasses import astuple
from itertools import pairwise

import igraph
import networkx as nx
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cityprint.errors import InputError
from cityprint.streets.paths import path_metrics


class Streets:
    """A strongly connected graph, grown from one node. A street laid again takes the new length."""

    def __init__(self, seed=0, longest=1):
        self.random, self.longest = np.random.default_rng(seed), longest
        self.n, self.edges = 1, {}

    def new_nodes(self, count):
        self.n += count
        return list(range(self.n - count, self.n))

    def any_node(self):
        return int(self.random.integers(self.n))

    def road(self, nodes, one_way=False):
        for a, b in pairwise(nodes):
            if a != b:
                self.edges[a, b] = int(self.random.integers(1, self.longest + 1))
                if not one_way:
                    self.edges[b, a] = self.edges[a, b]

    def grid(self, side, one_way_avenues=False):
        nodes = np.reshape([self.any_node(), *self.new_nodes(side**2 - 1)], (side, side))
        for i in range(side):
            self.road(nodes[i].tolist())
            self.road(nodes[:: 1 if i % 2 else -1, i].tolist(), one_way_avenues)
        return self

    def diamonds(self, count, start):
        """A road that splits and joins again `count` times, so its paths number 2 ** count."""
        for _ in range(count):
            left, right, end = self.new_nodes(3)
            for a, b in pairwise([start, left, end, right, start]):
                self.edges[a, b] = self.edges[b, a] = 1
            start = end
        return self

    def grow(self, kind, size):
        start, end = self.any_node(), self.any_node()
        if kind == "grid":
            self.grid(2 + size // 3, one_way_avenues=size % 2)
        elif kind == "dead ends":
            for _ in range(size):
                self.road([self.any_node(), *self.new_nodes(1)])
        elif kind == "one-way loop":
            self.road([start, *self.new_nodes(size), start], one_way=True)
        elif kind == "bypass":
            self.road([start, *self.new_nodes(size), end], one_way=size % 2)
        else:
            for _ in range(size):
                self.road([self.any_node(), self.any_node()], one_way=True)
        return self

    def arguments(self):
        """With nodes and edges shuffled, as nothing may depend on their order."""
        names = self.random.permutation(self.n)
        rows = np.array([(*ends, length) for ends, length in self.edges.items()], np.int64)
        tails, heads, lengths = self.random.permutation(rows.reshape(-1, 3)).T
        return self.n, names[tails], names[heads], lengths


KINDS = ["grid", "dead ends", "one-way loop", "bypass", "one-way links"]


def city(seed, longest):
    """About 2,000 nodes: several batches, and merges within merges."""
    streets = Streets(seed, longest).grid(30, one_way_avenues=seed % 2)
    for kind in KINDS[:4] * 20:
        streets.grow(kind, int(streets.random.integers(1, 16)))
    return streets.arguments()


def assert_equal(ours, distances, nodes, edges):
    np.testing.assert_array_equal(ours.distance_sums_cm, distances.sum(axis=1))
    np.testing.assert_array_equal(ours.eccentricity_cm, distances.max(axis=1))
    np.testing.assert_allclose(ours.node_betweenness, nodes, rtol=1e-10, atol=1e-8)
    np.testing.assert_allclose(ours.edge_betweenness, edges, rtol=1e-10, atol=1e-12)


def assert_like_networkx(n, tails, heads, lengths):
    graph = nx.empty_graph(n, nx.DiGraph)
    graph.add_weighted_edges_from(np.column_stack([tails, heads, lengths]).tolist())
    distances = dict(nx.all_pairs_dijkstra_path_length(graph))
    nodes = nx.betweenness_centrality(graph, normalized=False, weight="weight")
    edges = nx.edge_betweenness_centrality(graph, normalized=False, weight="weight")
    assert_equal(
        path_metrics(n, tails, heads, lengths),
        np.array([[distances[a][b] for b in range(n)] for a in range(n)]),
        [nodes[node] for node in range(n)],
        [edges[ends] for ends in zip(tails, heads, strict=True)],
    )


def assert_like_igraph(n, tails, heads, lengths):
    graph = igraph.Graph(n, np.column_stack([tails, heads]).tolist(), directed=True)
    weights = lengths.tolist()
    assert_equal(
        path_metrics(n, tails, heads, lengths),
        np.array(graph.distances(weights=weights)),
        graph.betweenness(weights=weights),
        graph.edge_betweenness(weights=weights),
    )


def test_two_tied_routes_share_a_trip():
    ours = path_metrics(4, [0, 0, 1, 2, 3], [1, 2, 3, 3, 0], [1, 1, 1, 1, 5])
    assert ours.distance_sums_cm.tolist() == [4, 14, 14, 17]
    assert ours.eccentricity_cm.tolist() == [2, 7, 7, 6]
    assert ours.node_betweenness.tolist() == [4, 0.5, 0.5, 4]
    assert ours.edge_betweenness.tolist() == [3.5, 3.5, 3.5, 3.5, 7]
    assert [values.dtype for values in astuple(ours)] == ["int64", "int64", "float64", "float64"]


def test_one_node():
    ours = astuple(path_metrics(1, [], [], []))
    assert [values.tolist() for values in ours] == [[0], [0], [0], []]
    assert [values.dtype for values in ours] == ["int64", "int64", "float64", "float64"]


@settings(derandomize=True, deadline=None, database=None, max_examples=120)
@given(
    seed=st.integers(0, 2**16),
    longest=st.sampled_from([1, 2, 5, 10_000]),
    parts=st.lists(st.tuples(st.sampled_from(KINDS), st.integers(1, 15)), min_size=1, max_size=12),
)
def test_random_towns_match_networkx(seed, longest, parts):
    streets = Streets(seed, longest)
    for kind, size in parts:
        streets.grow(kind, size)
    assert_like_networkx(*streets.arguments())


@pytest.mark.parametrize(("seed", "longest"), [(0, 3), (1, 20), (2, 10_000)])
def test_random_cities_match_igraph(seed, longest):
    assert_like_igraph(*city(seed, longest))


def test_a_perfect_grid_matches_igraph():
    """Opposite corners are joined by 2e58 paths. igraph's plain search stands in for weights."""
    side, block = 100, 8_000
    graph = igraph.Graph.Lattice([side, side], circular=False).as_directed()
    tails, heads = np.array(graph.get_edgelist()).T
    ours = path_metrics(side**2, tails, heads, np.full(len(tails), block))

    edges = np.array(graph.edge_betweenness())
    np.testing.assert_allclose(ours.edge_betweenness, edges, rtol=1e-10)
    np.testing.assert_allclose(ours.node_betweenness, graph.betweenness(), rtol=1e-10)
    apart = block * abs(np.arange(side)[:, None] - np.arange(side))
    sums, farthest = side * apart.sum(axis=1), apart.max(axis=1)
    np.testing.assert_array_equal(ours.distance_sums_cm, np.add.outer(sums, sums).ravel())
    np.testing.assert_array_equal(ours.eccentricity_cm, np.add.outer(farthest, farthest).ravel())


def test_sources_stay_apart_when_huge_counts_hide_their_distances():
    streets = Streets(longest=5).grid(16)
    for corner in (0, 15, 240, 255):
        streets.diamonds(80, corner)
    assert_like_igraph(*streets.arguments())


def test_a_long_road():
    n = 20_001
    place = np.arange(n)
    tails, heads = np.r_[place[:-1], place[1:]], np.r_[place[1:], place[:-1]]
    ours = path_metrics(n, tails, heads, np.ones(len(tails), int))
    np.testing.assert_array_equal(ours.node_betweenness, 2 * place * place[::-1])
    np.testing.assert_array_equal(ours.eccentricity_cm, np.maximum(place, place[::-1]))


def test_results_are_the_same_to_the_bit_on_any_number_of_threads():
    arguments = city(3, longest=3)
    alone = astuple(path_metrics(*arguments))
    for threads in (2, 3, 64):
        together = astuple(path_metrics(*arguments, threads=threads))
        for ours, expected in zip(together, alone, strict=True):
            np.testing.assert_array_equal(ours, expected)


def test_a_centimetre_decides_between_huge_distances():
    n, tails, heads, lengths = Streets(longest=2).grid(8, one_way_avenues=True).arguments()
    assert_like_networkx(n, tails, heads, lengths + 10**12)


def test_distances_too_long_to_add_exactly_are_refused():
    with pytest.raises(InputError, match="too long to add up exactly"):
        path_metrics(2, [0, 1], [1, 0], [2**62, 1])


def test_path_counts_up_to_the_largest_float_are_right():
    diamonds = 1_023
    streets = Streets().diamonds(diamonds, 0)
    tails, heads = np.array(list(streets.edges)).T
    ours = path_metrics(streets.n, tails, heads, np.ones(len(tails), int))
    # Half of the trips between a diamond's two sides use its left node, in both directions.
    before = 1 + 3 * np.arange(diamonds)
    np.testing.assert_allclose(ours.node_betweenness[1::3], before * before[::-1], rtol=1e-10)


@pytest.mark.parametrize("diamonds", [1_024, 3_000])
def test_more_paths_than_a_float_holds_are_refused(diamonds):
    with pytest.raises(InputError, match="too many to count"):
        path_metrics(*Streets().diamonds(diamonds, 0).arguments())


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((0, [], [], []), "must have a node"),
        ((2, [0, 1], [1], [1, 1]), "for each edge"),
        ((2, [0, 1], [1, 2], [1, 1]), "join two of the nodes"),
        ((2, [0, 1, 1], [1, 0, 1], [1, 1, 1]), "join two of the nodes"),
        ((2, [0, 1], [1, 0], [1, 0]), "positive length"),
        ((2, [0, 1, 1], [1, 0, 0], [1, 1, 2]), "parallel"),
        ((2, [0], [1], [1]), "strongly connected"),
        ((3, [0, 1], [1, 0], [1, 1]), "strongly connected"),
    ],
)
def test_a_graph_outside_the_contract_is_refused(arguments, message):
    with pytest.raises(ValueError, match=message):
        path_metrics(*arguments)
