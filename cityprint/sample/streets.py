"""The sample's streets: grids, organic old towns and suburbs of cul-de-sacs, in one extract."""

from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
import osmium
from osmium.osm import mutable

from cityprint.sample.region import SIDE, TOWNS, Town
from cityprint.sample.street_layouts import LAYOUTS

EXTRACT = "streets.osm.pbf"
ADMIN_LEVEL = 8

# Twins share a plan, but no two places are surveyed alike.
_SURVEY_ERROR_KM = 0.001


class _Extract:
    """Collects objects, since a PBF wants its nodes first."""

    def __init__(self) -> None:
        self.nodes: list[mutable.Node] = []
        self.ways: list[mutable.Way] = []
        self.relations: list[mutable.Relation] = []

    def node(self, position: tuple[float, float], **tags: str) -> int:
        self.nodes.append(mutable.Node(id=len(self.nodes) + 1, location=position, tags=tags))
        return len(self.nodes)

    def way(self, nodes: list[int], **tags: str) -> int:
        self.ways.append(mutable.Way(id=len(self.ways) + 1, nodes=nodes, tags=tags))
        return len(self.ways)

    def save(self, path: Path) -> None:
        with osmium.SimpleWriter(path) as writer:
            for each in (*self.nodes, *self.ways, *self.relations):
                writer.add(each)


def write(folder: Path) -> dict[str, Any]:
    """Write the files, and return the study section that names them."""
    extract = _Extract()
    gates = [_add_town(extract, town) for town in TOWNS]
    for west, east in pairwise(TOWNS):
        if west.row == east.row:
            extract.way([gates[west.number]["east"], gates[east.number]["west"]], highway="primary")
    for south, north in zip(TOWNS, TOWNS[SIDE:], strict=False):
        extract.way([gates[south.number]["north"], gates[north.number]["south"]], highway="primary")
    extract.save(folder / EXTRACT)
    return {"osm": EXTRACT, "cities": {"admin_level": ADMIN_LEVEL}}


def _add_town(extract: _Extract, town: Town) -> dict[str, int]:
    """Returns the outermost junction on each side, where the roads to its neighbours start."""
    plan = LAYOUTS[town.street_kind](np.random.default_rng(town.seed), town.size)
    survey = np.random.default_rng([town.number, 1])
    places = plan.places + survey.normal(0, _SURVEY_ERROR_KM, plan.places.shape)
    nodes = [extract.node(town.position(*place)) for place in places]
    for number, street in enumerate(plan.streets, 1):
        extract.way([nodes[i] for i in street.places], name=f"Street {number}", **street.tags)
    _add_boundary(extract, town)

    junctions = np.flatnonzero(np.bincount([i for s in plan.streets for i in s.places]) > 1)
    east, north = plan.places[junctions].T
    sides = {"east": east, "west": -east, "north": north, "south": -north}
    return {side: nodes[junctions[reach.argmax()]] for side, reach in sides.items()}


def _add_boundary(extract: _Extract, town: Town) -> None:
    corners = [extract.node(corner) for corner in town.corners]
    sides = [("w", extract.way(list(ends)), "outer") for ends in pairwise([*corners, corners[0]])]
    label = extract.node(
        town.position(), place="town", name=town.name, population=str(town.population)
    )
    tags = {"type": "boundary", "boundary": "administrative", "admin_level": str(ADMIN_LEVEL)}
    extract.relations.append(
        mutable.Relation(
            id=town.number + 1,
            members=[*sides, ("n", label, "label")],
            tags=tags | {"name": town.name},
        )
    )
