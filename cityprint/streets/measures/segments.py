"""Metrics of length, shape and bearing. A segment is a one-way edge, or a two-way pair."""

import numpy as np
from numpy.typing import NDArray

from cityprint.streets.graph import Metrics, StreetGraph, entropy, ratio

BINS = 36

_EARTH_RADIUS_CM = 637_100_900
_CM_PER_KM = 100_000


def metrics(graph: StreetGraph) -> Metrics:
    halves = _halves(graph)
    # Each segment appears twice in this list, which changes no mean, median or deviation.
    lengths_m = np.repeat(graph.lengths_cm, halves) / 100
    street_cm = int(graph.lengths_cm @ halves) / 2
    has_streets = len(lengths_m) > 0
    return {
        "edge_count": len(halves),
        "edge_km": float(graph.lengths_cm.sum() / _CM_PER_KM),
        "street_km": float(street_cm / _CM_PER_KM),
        "street_km_per_km2": ratio(street_cm / _CM_PER_KM, graph.area_km2),
        "one_way_share": ratio(halves[graph.is_one_way].sum(), halves.sum()),
        "loop_share": ratio(halves[graph.tails == graph.heads].sum(), halves.sum()),
        "mean_segment_m": ratio(street_cm / 100, halves.sum() / 2),
        "median_segment_m": float(np.median(lengths_m)) if has_streets else None,
        "segment_sd_m": float(np.std(lengths_m - lengths_m[0])) if has_streets else None,
        "circuity": ratio(street_cm, np.sum(_chords(graph)[0] * halves) / 2),
    }


def bearing_counts(graph: StreetGraph) -> NDArray[np.int64]:
    """How many segments point into each bin of 10°, the first centred on north, both ways."""
    distances_cm, bearings = _chords(graph)
    bins = np.floor(bearings * BINS / 360 + 0.5).astype(np.int64) % BINS
    halves = np.bincount(bins, _halves(graph) * (distances_cm > 0), BINS).astype(np.int64)
    return (halves + np.roll(halves, BINS // 2)) // 2


def orientation(counts: NDArray[np.int64]) -> Metrics:
    """Boeing's entropy H, and order 1 − ((H − H_grid) / (H_max − H_grid))²."""
    found, of_grid, highest = entropy(counts), np.log(4), np.log(BINS)
    order = None if found is None else float(1 - ((found - of_grid) / (highest - of_grid)) ** 2)
    return {"orientation_entropy": found, "orientation_order": order}


def _halves(graph: StreetGraph) -> NDArray[np.int64]:
    """How many halves of a segment each edge stands for."""
    return np.where(graph.is_one_way, 2, 1)


def _chords(graph: StreetGraph) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """The great-circle centimetres and the bearing in degrees between each edge's ends."""
    # From the lower node number, so that both edges of a street get the same bearing.
    start, end = np.minimum(graph.tails, graph.heads), np.maximum(graph.tails, graph.heads)
    lat_a, lat_b = np.radians(graph.lat[start]), np.radians(graph.lat[end])
    turn = np.radians(graph.lon[end] - graph.lon[start])
    bulge = 2 * np.cos(lat_b) * np.sin(turn / 2) ** 2
    east = np.cos(lat_b) * np.sin(turn)
    north = np.sin(lat_b - lat_a) + np.sin(lat_a) * bulge
    up = np.cos(lat_b - lat_a) - np.cos(lat_a) * bulge
    distances_cm = _EARTH_RADIUS_CM * np.arctan2(np.hypot(east, north), up)
    return distances_cm, np.degrees(np.arctan2(east, north))
