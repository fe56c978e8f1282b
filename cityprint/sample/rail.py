"""The sample's rail: a GTFS feed with four planted regions and one planted gap.

Each region has lines through its central town, its hub, and a ring through the others. Trains join
all neighbours across a border but the two of GAP, which have only a bus. Both twins are central
towns, whose lines follow from their seed, so their service is nearly equal.
"""

import csv
import io
import math
import random
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from cityprint.sample.region import TOWNS, Town

NETWORK = "island"
GAP = ("Cedarford", "Elmford")

_HALTS = ("Park", "Bridge", "Market")
_HALT_KM = 1.7
_AROUND = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))
# On so small an island, a place is a town with its halts, and every town is worth comparing.
_SETTINGS = {"place_radius_km": 2, "busiest_share": 1, "min_shortfall": 25, "hub_share": 0.25}
_FIRST_MINUTE, _DAY_MINUTES = 6 * 60, 19 * 60
_RAIL, _INTERCITY, _BUS = 2, 102, 3

_HEADERS = {
    "agency": "agency_name agency_url agency_timezone",
    "stops": "stop_id stop_name stop_lon stop_lat location_type parent_station",
    "routes": "route_id route_long_name route_type",
    "trips": "trip_id route_id service_id",
    "stop_times": "trip_id arrival_time departure_time stop_id stop_sequence",
    "frequencies": "trip_id start_time end_time headway_secs",
    "calendar": "service_id monday tuesday wednesday thursday friday saturday sunday "
    "start_date end_date",
    "calendar_dates": "service_id date exception_type",
}


@dataclass(frozen=True)
class Line:
    """`runs` trains each way. They call at each town's main station, and at the halts given."""

    towns: tuple[Town, ...]
    runs: int
    halts: tuple[str, ...] = ()
    route_type: int = _RAIL

    @property
    def stations(self) -> list[str]:
        return [station_id(town, halt) for town in self.towns for halt in ("", *self.halts)]


def station_id(town: Town, halt: str = "") -> str:
    return f"{town.number + 1:02}{halt[:1]}"


def lines() -> Iterator[Line]:
    at = {(town.column, town.row): town for town in TOWNS}
    named = {town.name: town for town in TOWNS}
    centres = [at[column, row] for row in (1, 4) for column in (1, 4)]
    for centre in centres:
        ring = [at[centre.column + east, centre.row + north] for east, north in _AROUND]
        rng = random.Random(centre.seed)
        for side in range(4):
            runs = rng.randint(8, 12) + round(8 * centre.size) + (side == centre.row)
            yield Line((ring[side], centre, ring[side + 4]), runs, _HALTS[side : side + 2])
        yield Line(tuple(ring), 6, _HALTS)
        for side, town in enumerate(ring):
            # Larger towns have more trains to the towns on either side.
            yield Line((ring[side - 1], town, ring[side - 7]), 1 + round(12 * town.size))
    for pair in combinations(centres, 2):
        yield Line(pair, 22, route_type=_INTERCITY)
    for a, b in combinations(TOWNS, 2):
        are_neighbours = abs(a.column - b.column) + abs(a.row - b.row) == 1
        if are_neighbours and a.rail_region != b.rail_region and (a.name, b.name) != GAP:
            yield Line((a, b), 8)
    for name in GAP:
        yield Line((named[name],), 20, _HALTS[:1])
    yield Line(tuple(named[name] for name in GAP), 12, route_type=_BUS)


def write(folder: Path) -> dict[str, Any]:
    """Write the files, and return the study section that names them."""
    tables: dict[str, list[tuple[Any, ...]]] = {name: [] for name in _HEADERS}
    tables["agency"] = [("Synthetic Railways", "https://example.org", "Atlantic/Azores")]
    tables["stops"] = [stop for town in TOWNS for stop in _stops(town)]
    tables["calendar"] = [
        ("daily", 1, 1, 1, 1, 1, 1, 1, 20260101, 20261231),
        ("weekdays", 1, 1, 1, 1, 1, 0, 0, 20260101, 20261231),
    ]
    tables["calendar_dates"] = [("weekdays", 20260101, 2), ("weekdays", 20261225, 2)]
    for number, line in enumerate(lines(), 1):
        for name, row in _timetable(f"L{number}", line):
            tables[name].append(row)

    with ZipFile(folder / "gtfs.zip", "w") as feed:
        for name, rows in tables.items():
            text = io.StringIO()
            csv.writer(text).writerows([_HEADERS[name].split(), *rows])
            feed.writestr(ZipInfo(f"{name}.txt"), text.getvalue(), ZIP_DEFLATED)
    return {NETWORK: {"gtfs": "gtfs.zip"} | _SETTINGS}


def _stops(town: Town) -> Iterator[tuple[Any, ...]]:
    turn = random.Random(town.seed).uniform(0, math.tau)
    for number, halt in enumerate(("", *_HALTS)):
        angle, km = turn + math.tau * number / len(_HALTS), _HALT_KM * bool(halt)
        lon, lat = town.position(km * math.cos(angle), km * math.sin(angle))
        station = station_id(town, halt)
        place = f"{town.name} {halt}".strip(), f"{lon:.6f}", f"{lat:.6f}"
        yield station, *place, 1, ""
        yield from ((f"{station}:{platform}", *place, 0, station) for platform in (1, 2))


def _timetable(route: str, line: Line) -> Iterator[tuple[str, tuple[Any, ...]]]:
    yield "routes", (route, f"{line.towns[0].name} – {line.towns[-1].name}", line.route_type)
    headway = _DAY_MINUTES // line.runs
    for platform, stations in ((1, line.stations), (2, line.stations[::-1])):
        # Stopping lines are written as frequencies, and the others train by train.
        for run in range(1 if line.halts else line.runs):
            trip, start = f"{route}-{platform}-{run + 1}", _FIRST_MINUTE + run * headway
            yield "trips", (trip, route, "weekdays" if run % 2 else "daily")
            for position, station in enumerate(stations):
                time = _time(start + 4 * position)
                yield "stop_times", (trip, time, time, f"{station}:{platform}", position)
            if line.halts:
                end = start + line.runs * headway
                yield "frequencies", (trip, _time(start), _time(end), 60 * headway)


def _time(minutes: int) -> str:
    return f"{minutes // 60:02}:{minutes % 60:02}:00"
