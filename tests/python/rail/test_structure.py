import igraph
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cityprint.rail.structure import path_figures, random_mean_path, structure
from tests.python.rail.inputs import patterns_of, weights_of

TRAINS = st.lists(st.sets(st.integers(0, 24), min_size=1, max_size=6), min_size=1, max_size=15)


@given(TRAINS)
@settings(max_examples=60)
def test_figures_are_igraphs(trains):
    trains = [sorted(stops) for stops in trains]
    weights = weights_of(trains)
    graph = igraph.Graph.Weighted_Adjacency(weights.toarray().tolist(), "undirected")
    found = structure(patterns_of(trains).stops, weights)

    giant = graph.connected_components().giant()
    assert found.mean_path == pytest.approx(giant.average_path_length(), nan_ok=True)
    assert found.diameter == (giant.diameter() or None)
    assert found.clustering == pytest.approx(graph.transitivity_local_undirected(mode="zero"))
    if graph.ecount():
        barrat = graph.transitivity_local_undirected(mode="zero", weights="weight")
        assert found.weighted_clustering == pytest.approx(barrat)


@given(TRAINS)
@settings(max_examples=60)
def test_radicchi_strength_follows_its_definition(trains):
    trains = [sorted(stops) for stops in trains]
    weights = weights_of(trains)
    found, dense = structure(patterns_of(trains).stops, weights), weights.toarray()
    for a, b, strength in zip(
        found.station_a, found.station_b, found.radicchi_strength, strict=True
    ):
        apart = np.linalg.norm(np.delete(dense[a] - dense[b], [a, b]))
        assert strength == pytest.approx(dense[a, b] / apart if apart else np.inf)


def test_a_chain_longer_than_one_batch_of_sources():
    count = 700
    stops = patterns_of([(station, station + 1) for station in range(count - 1)]).stops
    assert path_figures(stops, np.arange(count)) == (pytest.approx((count + 1) / 3), count - 1)


@pytest.mark.parametrize(("stations", "links"), [(600, 3_000), (600, 20_000)])
def test_the_random_mean_path_is_that_of_a_drawn_graph(stations, links):
    pairs = np.transpose(np.triu_indices(stations, 1))
    drawn = igraph.Graph(stations, np.random.default_rng(0).permutation(pairs)[:links].tolist())
    assert random_mean_path(stations, links) == pytest.approx(drawn.average_path_length(), rel=0.01)
