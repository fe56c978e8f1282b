import random

import igraph
import numpy as np
import pytest
from sklearn.metrics import adjusted_rand_score

from cityprint.rail.graph import modularity
from cityprint.rail.louvain import louvain_levels
from cityprint.rail.spectral import END_VALUES, Rules, spectral_levels, spectrum
from tests.python.rail.inputs import regional_trains, weights_of

RULES = Rules(threshold=0.5, min_stations=10, min_modularity=0.1)


def test_both_methods_find_planted_regions():
    weights, planted = weights_of(regional_trains(4, 40)), np.arange(160) // 40
    assert louvain_levels(weights)[0].tolist() == planted.tolist()
    assert adjusted_rand_score(spectral_levels(weights, 3, RULES)[-1][0], planted) == 1


def test_the_middle_of_a_chain_is_the_neutral_limb():
    labels, is_neutral = spectral_levels(weights_of(regional_trains(3, 40)), 1, RULES)[0]
    assert labels.tolist() == (np.arange(120) // 40).tolist()
    assert np.flatnonzero(is_neutral).tolist() == list(range(40, 80))


def test_a_random_timetable_stays_whole():
    ((labels, _),) = spectral_levels(weights_of(regional_trains(1, 60) * 3), 3, RULES)
    assert not labels.any()


def test_one_tight_knot_does_not_hide_the_regions():
    rng = np.random.default_rng(0)
    across = [rng.choice(400, 6, replace=False) for _ in range(250)]
    knot = [np.arange(400, 416)] * 200 + [np.array([0, 400])]
    labels, _ = spectral_levels(weights_of(regional_trains(2, 200) + across + knot), 1, RULES)[0]
    assert adjusted_rand_score(labels[:400], np.arange(400) // 200) > 0.9


def test_louvain_reaches_igraphs_modularity():
    rng = np.random.default_rng(1)
    trains = [(start + rng.choice(25, 5, replace=False)) % 300 for start in [*range(300)] * 2]
    weights = weights_of(trains)
    graph = igraph.Graph.Weighted_Adjacency(weights.toarray().tolist(), "undirected")
    labels = louvain_levels(weights)[0]
    random.seed(0)
    assert modularity(weights, labels) == pytest.approx(graph.modularity(labels.tolist(), "weight"))
    assert modularity(weights, labels) > graph.community_multilevel("weight").modularity - 0.01


@pytest.mark.parametrize("whole_up_to", [100, 1_000])
def test_the_spectrum_or_its_ends_are_numpys(whole_up_to):
    weights = weights_of(regional_trains(3, 50))
    values, vectors = np.linalg.eigh(weights.toarray())
    found = spectrum(weights, whole_up_to)
    assert len(found.rank) == (150 if whole_up_to > 150 else 2 * END_VALUES)
    assert found.eigenvalue == pytest.approx(values[::-1][found.rank - 1])
    assert found.eigenvector == pytest.approx(np.abs(vectors[:, -1]), abs=1e-8)
