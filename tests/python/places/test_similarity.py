"""The search for look-alikes against brute force, and Mantel's test against scipy."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.spatial.distance import pdist
from scipy.stats import pearsonr

from cityprint.places.similarity import mantel, nearest


def brute_force(lenses, place, other):
    gaps = [np.mean((scores[place] - scores[other]) ** 2) for scores in lenses]
    shared = [gap for gap in gaps if not np.isnan(gap)]
    return np.sqrt(np.mean(shared)) if shared else np.inf


@settings(max_examples=40)
@given(st.integers(0, 10**6), st.integers(1, 25), st.integers(1, 4), st.integers(1, 6))
def test_the_nearest_are_found_over_the_lenses_that_each_pair_shares(seed, places, lenses, count):
    random = np.random.default_rng(seed)
    scores = [random.integers(-2, 3, (places, random.integers(1, 5))) / 1 for _ in range(lenses)]
    for lens in scores:
        lens[random.random(places) < 0.3] = np.nan

    found = {place: [] for place in range(places)}
    for own, others, distances, _ in nearest(scores, count):
        for place, other, distance in zip(own, others, distances, strict=True):
            assert distance == pytest.approx(brute_force(scores, place, other))
            found[place].append(distance)
    for place, distances in found.items():
        every = [brute_force(scores, place, other) for other in range(places) if other != place]
        expected = [distance for distance in sorted(every)[:count] if distance < np.inf]
        assert sorted(distances)[:count] == pytest.approx(expected)


def test_lenses_agree_beyond_chance_only_when_they_share_a_cause():
    random = np.random.default_rng(1)
    cause, stranger = random.normal(size=(2, 40, 3))
    echo = cause + random.normal(scale=0.5, size=cause.shape)
    echo[:4] = np.nan

    places, r, p_value = mantel(cause, echo)
    assert (places, p_value) == (36, 0.001)
    assert r == pytest.approx(pearsonr(pdist(cause[4:]), pdist(echo[4:])).statistic)
    assert mantel(cause, stranger)[2] > 0.05
    assert mantel(cause[:3], stranger[:3]) == (3, None, None)
