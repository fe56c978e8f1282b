"""Three kinds of street plan, in kilometres from a town's centre."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray
from scipy.sparse import coo_array
from scipy.sparse.csgraph import minimum_spanning_tree
from scipy.spatial import Delaunay

Places = NDArray[np.float64]


class Street(NamedTuple):
    places: list[int]
    tags: dict[str, str]


class Plan(NamedTuple):
    places: Places
    streets: list[Street]


def grid(rng: Generator, size: float) -> Plan:
    """Straight streets at right angles, with a few pairs of them one-way."""
    side = round(np.sqrt(_junction_count(size)))
    block_km, turn = rng.uniform(0.15, 0.17), rng.uniform(0, np.pi / 2)
    axis = (np.arange(side) - (side - 1) / 2) * block_km
    points = (axis[:, None] + 1j * axis).ravel() * np.exp(1j * turn)
    numbers = np.arange(side**2).reshape(side, side)
    streets = []
    for lines in (numbers, numbers.T):
        for i, line in enumerate(lines):
            tags = {"highway": "secondary" if i == side // 2 else "residential"}
            if abs(i - side // 2) == 1:
                tags["oneway"] = "yes" if i < side // 2 else "-1"
            streets.append(Street(line.tolist(), tags))
    return Plan(np.column_stack([points.real, points.imag]), streets)


def organic(rng: Generator, size: float) -> Plan:
    """Lanes in every direction around small, irregular blocks."""
    places = _scatter(rng, _junction_count(size), spacing_km=rng.uniform(0.1, 0.12))
    links, is_in_tree = _links(rng, places)
    is_street = is_in_tree | (rng.random(len(links)) < rng.uniform(0.42, 0.5))
    is_one_way = ~is_in_tree & (rng.random(len(links)) < 0.5)
    tags = [{"highway": "residential", "oneway": "yes" if one else "no"} for one in is_one_way]
    kept = [(link, tags[i]) for i, link in enumerate(links) if is_street[i]]
    return _curved(rng, places, kept, bend=0.1)


def suburb(rng: Generator, size: float) -> Plan:
    """Winding roads that branch into dead ends, some of which a footpath joins."""
    # A branching plan has many places that a road merely passes.
    places = _scatter(rng, round(1.5 * _junction_count(size)), spacing_km=rng.uniform(0.13, 0.15))
    links, is_in_tree = _links(rng, places)
    draws = rng.random(len(links))
    kept = [
        (link, {"highway": "residential" if in_tree or draw < 0.02 else "footway"})
        for link, in_tree, draw in zip(links, is_in_tree, draws, strict=True)
        if in_tree or draw < 0.1
    ]
    return _curved(rng, places, kept, bend=0.22)


LAYOUTS: dict[str, Callable[[Generator, float], Plan]] = {
    "grid": grid,
    "organic": organic,
    "suburb": suburb,
}


def _junction_count(size: float) -> int:
    return round(220 * 2**size)


def _scatter(rng: Generator, count: int, spacing_km: float) -> Places:
    """A sunflower's spiral, shaken: even enough that no two junctions collide."""
    number = np.arange(count) + 0.5
    points = np.sqrt(number / np.pi) * np.exp(1j * number * np.pi * (3 - np.sqrt(5)))
    shake = rng.uniform(-0.3, 0.3, (count, 2))
    return spacing_km * (np.column_stack([points.real, points.imag]) + shake)


def _links(rng: Generator, places: Places) -> tuple[NDArray[np.int64], NDArray[np.bool_]]:
    """Short links that never cross, and which of them make a random spanning tree."""
    triangles = np.sort(Delaunay(places).simplices)
    links = np.unique(triangles[:, [[0, 1], [1, 2], [0, 2]]].reshape(-1, 2), axis=0)
    lengths = np.linalg.norm(places[links[:, 0]] - places[links[:, 1]], axis=1)
    links = links[lengths < 1.6 * np.median(lengths)]
    costs = coo_array((rng.uniform(1, 2, len(links)), tuple(links.T)), shape=(len(places),) * 2)
    return links, minimum_spanning_tree(costs).toarray()[tuple(links.T)] > 0


def _curved(
    rng: Generator, places: Places, links: list[tuple[np.ndarray, dict[str, str]]], bend: float
) -> Plan:
    """Each link becomes a street that swerves by up to `bend` of its length."""
    start, end = places[np.array([link for link, _ in links]).T]
    aside = (end - start)[:, ::-1] * [1, -1] * rng.uniform(-bend, bend, (len(links), 1))
    streets = [Street([a, len(places) + i, b], tags) for i, ((a, b), tags) in enumerate(links)]
    return Plan(np.vstack([places, (start + end) / 2 + aside]), streets)
