from itertools import combinations

import numpy as np
import pytest
from sklearn.linear_model import PoissonRegressor

from cityprint.rail.gaps import Rules, missing_links, poisson_means
from cityprint.rail.nearness import distance_km, in_space, nearest
from tests.python.rail.inputs import patterns_of

RULES = Rules(20, 40, 300, 1, 0.25, 3, 2)
GAP = (5, 6)


def grid(west=8.0):
    """Sixteen towns 70 km apart, with direct trains by distance between all but GAP."""
    row, column = np.divmod(np.arange(16), 4)
    lon, lat = (west + column + 180) % 360 - 180, 50 + 0.63 * row
    points = in_space(lon, lat)
    pairs = [pair for pair in combinations(range(16), 2) if pair != GAP]
    return points, pairs, [round(2_000 / distance_km(*points[[*pair]])) for pair in pairs]


def test_the_poisson_fit_is_scikit_learns():
    rng = np.random.default_rng(0)
    predictors = rng.normal(size=(300, 3))
    counts = rng.poisson(np.exp(1 + predictors @ [0.5, 0.2, -1]))
    peer = PoissonRegressor(alpha=0, solver="newton-cholesky", tol=1e-12).fit(predictors, counts)
    assert poisson_means(predictors, counts) == pytest.approx(peer.predict(predictors))


@pytest.mark.parametrize("west", [8.0, 178.5])
def test_the_planted_gap_alone_is_found_also_across_the_180th_meridian(west):
    points, pairs, runs = grid(west)
    gaps = missing_links(patterns_of(pairs, runs), points, RULES)
    assert [*zip(gaps.station_a, gaps.station_b, gaps.trains, strict=True)] == [(*GAP, 0)]
    assert gaps.distance_km == pytest.approx([111.195 * np.cos(np.radians(50.63))], rel=1e-4)


def test_trains_from_a_towns_second_station_count_for_the_town_once():
    points, pairs, runs = grid()
    points = np.r_[points, in_space(np.array([9.05]), np.array([50.63]))]
    served = missing_links(patterns_of([*pairs, (16, 6)], [*runs, 25]), points, RULES)
    assert not len(served.trains)
    scarce = missing_links(patterns_of([*pairs, (16, 5, 6)], [*runs, 2]), points, RULES)
    assert scarce.trains.tolist() == [2]


def test_a_station_is_never_its_own_neighbour():
    points = in_space(np.array([8, 8, 8, np.nan, 9]), np.array([50, 50, 50, np.nan, 50]))
    stations, neighbours = nearest(points, 2)
    assert sorted(zip(stations[:6], neighbours[:6], strict=True)) == [
        *((0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1))
    ]
    assert 3 not in stations
