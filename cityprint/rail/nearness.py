"""Stations as points in space, so that a k-d tree finds neighbours anywhere on the globe."""

from typing import NamedTuple

import numpy as np
from scipy.spatial import KDTree

from cityprint.rail.graph import Floats, Integers

_RADIUS_KM = 6371.009


class Neighbours(NamedTuple):
    station_no: Integers
    neighbour_no: Integers


def in_space(lon: Floats, lat: Floats) -> Floats:
    """Kilometres from the Earth's centre along three axes. NaN where a position is."""
    lon, lat = np.radians(lon), np.radians(lat)
    return _RADIUS_KM * np.c_[np.cos(lat) * np.cos(lon), np.cos(lat) * np.sin(lon), np.sin(lat)]


def chord_km(arc_km: float) -> float:
    return 2 * _RADIUS_KM * np.sin(min(arc_km / _RADIUS_KM, np.pi) / 2)


def distance_km(a: Floats, b: Floats) -> Floats:
    """Along the great circle."""
    half_chord = np.linalg.norm(a - b, axis=-1) / (2 * _RADIUS_KM)
    return 2 * _RADIUS_KM * np.arcsin(np.minimum(half_chord, 1))


def nearest(points: Floats, count: int) -> Neighbours | None:
    """Each placed station with its `count` nearest others, if there are that many."""
    placed = np.flatnonzero(~np.isnan(points[:, 0]))
    if len(placed) <= count:
        return None
    found = placed[KDTree(points[placed]).query(points[placed], count + 1)[1]]
    # Among stations on one spot, a station need not be the first of its own results.
    others = np.argsort(found == placed[:, None], axis=1, kind="stable")[:, :count]
    return Neighbours(np.repeat(placed, count), np.take_along_axis(found, others, 1).ravel())
