"""Missing links: busy places with far fewer direct trains than size and distance predict."""

from typing import Any, NamedTuple

import numpy as np
from scipy.sparse import csr_array
from scipy.spatial import KDTree

from cityprint.rail.graph import Floats, Integers, Patterns
from cityprint.rail.nearness import chord_km, distance_km

MIN_PAIRS = 10

# The radius of a place and the range of distances on a national network, and the extent below
# which they shrink in proportion.
_NATIONAL_KM = (20, 40, 300)
_NATIONAL_EXTENT_KM = 500


class Rules(NamedTuple):
    place_radius_km: float | None
    min_distance_km: float | None
    max_distance_km: float | None
    busiest_share: float
    max_service_share: float
    min_shortfall: float
    links_per_place: int


class Gaps(NamedTuple):
    """The distances used, then the links, worst first. Its busiest station stands for a place."""

    place_radius_km: float
    min_distance_km: float
    max_distance_km: float
    compared_pairs: int
    station_a: Integers
    station_b: Integers
    distance_km: Floats
    trains_a: Integers
    trains_b: Integers
    trains: Integers
    expected_trains: Floats


def missing_links(patterns: Patterns, points: Floats, rules: Rules) -> Gaps | None:
    """None where too few pairs of busy places lie in range, or none of them shares a train."""
    placed = np.flatnonzero(~np.isnan(points[:, 0]))
    if not len(placed):
        return None
    stops, points = patterns.stops[:, placed], points[placed]
    radius, shortest, longest = _distances(points, rules)

    leader = _leaders(points, stops.T @ patterns.trains, radius)
    membership = csr_array((np.ones_like(leader), (np.arange(len(leader)), leader)))
    calls = (stops @ membership).sign()
    size = calls.T @ patterns.trains
    places = np.unique(leader)
    cut = np.sort(size[places])[-int(np.ceil(rules.busiest_share * len(places)))]
    busy = places[size[places] >= cut]

    pairs = KDTree(points[busy]).query_pairs(chord_km(longest), output_type="ndarray")
    a, b = busy[pairs[np.lexsort(pairs.T[::-1])]].T
    km = distance_km(points[a], points[b])
    is_apart = (km >= shortest) & (km > 0)
    a, b, km = a[is_apart], b[is_apart], km[is_apart]
    if len(km) < MIN_PAIRS:
        return None
    trains = (calls.T @ (calls * patterns.trains[:, None])).tocsr().sorted_indices()[a, b]
    if not trains.any():
        return None

    smaller, larger = np.minimum(size[a], size[b]), np.maximum(size[a], size[b])
    expected = np.minimum(poisson_means(np.log([smaller, larger, km]).T, trains), smaller)
    worst = _worst(a, b, trains, expected, rules)
    columns: tuple[Any, ...] = placed[a], placed[b], km, size[a], size[b], trains, expected
    return Gaps(radius, shortest, longest, len(km), *(column[worst] for column in columns))


def poisson_means(predictors: Floats, counts: Integers) -> Floats:
    """The fitted values of a Poisson regression with an intercept, by reweighted least squares."""
    design = np.c_[np.ones(len(counts)), predictors - predictors.mean(axis=0)]
    means = (counts + counts.mean()) / 2
    for _ in range(100):
        weighted = design.T * means
        target = weighted @ np.log(means) + design.T @ (counts - means)
        # Least squares, since a predictor is constant where all places have equal service.
        slopes = np.linalg.lstsq(weighted @ design, target, rcond=1e-12)[0]
        before, means = means, np.exp(np.clip(design @ slopes, -30, 30))
        if np.allclose(before, means, rtol=1e-10, atol=1e-10):
            break
    return means


def _distances(points: Floats, rules: Rules) -> list[float]:
    # The width of the circle that holds nine stations in ten, which a stray position cannot move.
    extent = 2 * np.quantile(distance_km(points, np.median(points, axis=0)), 0.9)
    scale = min(extent / _NATIONAL_EXTENT_KM, 1)
    given = rules.place_radius_km, rules.min_distance_km, rules.max_distance_km
    return [
        scale * usual if km is None else km for km, usual in zip(given, _NATIONAL_KM, strict=True)
    ]


def _leaders(points: Floats, trains: Integers, radius_km: float) -> Integers:
    """Busiest first, each station that has no leader yet leads the others within the radius."""
    tree, reach = KDTree(points), chord_km(radius_km)
    leader = np.full(len(points), -1)
    for station in np.argsort(-trains, kind="stable"):
        if leader[station] < 0:
            near = np.array(tree.query_ball_point(points[station], reach))
            leader[near[leader[near] < 0]] = station
    return leader


def _worst(a: Integers, b: Integers, trains: Integers, expected: Floats, rules: Rules) -> list[int]:
    # Rounded, so that equal shortfalls rank by their stations and not by their last bits.
    shortfall = np.round(expected - trains, 6)
    is_short = (trains <= rules.max_service_share * expected) & (shortfall >= rules.min_shortfall)
    candidates = np.flatnonzero(is_short)
    links = np.zeros(b.max() + 1, np.int64)
    kept = []
    for pair in candidates[np.argsort(-shortfall[candidates], kind="stable")]:
        if max(links[a[pair]], links[b[pair]]) < rules.links_per_place:
            links[[a[pair], b[pair]]] += 1
            kept.append(pair)
    return kept
