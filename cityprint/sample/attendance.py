"""Hourly counts of people in nine zones of each town, before and during a lockdown.

A zone holds homes, offices or leisure. In the lockdown the leisure zones and most offices empty,
which leaves their residents. The stadium loses its Saturday crowd; the care home loses its
visitors and gains weekday staff.
"""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
from numpy.typing import NDArray

from cityprint.sample.region import TOWN_KM, TOWNS, TWINS, Town

PERIODS = {"before": ["2020-02-03", "2020-02-16"], "lockdown": ["2020-03-30", "2020-04-12"]}
LABELS = {"H": "residential", "A": "activity", "L": "leisure"}
STADIUM, CARE_HOME = "Cedarmouth Stadium", "Elmham Care Home"

_WEEKS = 2
_ZONE_KM = TOWN_KM / 3
_PLACES = (
    *("South-West", "South", "South-East", "West", "Centre", "East"),
    *("North-West", "North", "North-East"),
)
_CODES = {"homes": "H", "offices": "A", "leisure": "L", "stadium": "L", "care home": "H"}
_HOUR, _DAY = np.arange(168) % 24, np.arange(168) // 24


@dataclass(frozen=True)
class Zone:
    """`use` is the planted truth before the lockdown, and `lockdown_use` during it."""

    town: Town
    place: int
    name: str
    use: str
    lockdown_use: str

    @property
    def id(self) -> str:
        return f"{self.town.number + 1:02}{self.place + 1:02}"

    def strip(self, start: float = 0, end: float = 1) -> dict[str, Any]:
        """The zone's polygon, or the part between two shares of its width."""
        row, column = divmod(self.place, 3)
        corners = ((start, 0), (end, 0), (end, 1), (start, 1), (start, 0))
        ring = (
            self.town.position((column - 1.5 + x) * _ZONE_KM, (row - 1.5 + y) * _ZONE_KM)
            for x, y in corners
        )
        return {"type": "Polygon", "coordinates": [[[round(x, 7), round(y, 7)] for x, y in ring]]}


def _zones_of(town: Town) -> list[Zone]:
    rng = np.random.default_rng([town.seed, 4])
    # No other town has the twins' mix.
    offices, leisure = (4, 3) if town.name in TWINS else (round(3 * town.size), rng.integers(3))
    uses = ["offices"] * offices + ["leisure"] * leisure + ["homes"] * 9
    from_centre = [4, *rng.permutation([1, 3, 5, 7]), *rng.permutation([0, 2, 6, 8])]
    zones = [
        Zone(town, int(place), f"{town.name} {_PLACES[place]}", use, "homes")
        for place, use in zip(from_centre, uses, strict=False)
    ]
    # The centre's offices do essential work, and stay open.
    if offices:
        zones[0] = Zone(town, 4, zones[0].name, "offices", "offices")
    for name, use, then in ((STADIUM, "stadium", "homes"), (CARE_HOME, "care home", "offices")):
        if name.startswith(f"{town.name} "):
            zones[-1] = Zone(town, zones[-1].place, name, use, then)
    return sorted(zones, key=lambda zone: zone.place)


ZONES = tuple(zone for town in TOWNS for zone in _zones_of(town))


def _week(use: str, lateness: float) -> NDArray[np.float64]:
    """People present through the week, relative to the zone's usual number."""

    def around(hour: float, half_width: float) -> NDArray[np.float64]:
        distance = (_HOUR - hour - lateness + 12) % 24 - 12
        return np.exp(-((distance / half_width) ** 4))

    is_weekday = _DAY < 5
    shapes = {
        "homes": 1 - np.where(is_weekday, 0.45 * around(13, 5.5), 0.2 * around(15, 4.5)),
        "offices": 0.3 + np.where(is_weekday, 1.7, 0.15) * around(13, 5),
        "leisure": 0.4 + np.where(is_weekday, 0.5 * around(19, 2.5), 1.6 * around(15.5, 4.5)),
        "stadium": 0.3 + 6 * (_DAY == 5) * around(20.5, 2),
        "care home": 1 + 0.8 * np.isin(_DAY, (2, 6)) * around(10.5, 2),
    }
    return np.asarray(shapes[use])


def _counts(zone: Zone) -> NDArray[np.int32]:
    habits = np.random.default_rng([zone.town.seed, 5])
    lateness, staying = habits.uniform(-0.9, 0.9), habits.uniform(0.75, 0.95)
    people = zone.town.population / 9 * habits.uniform(0.7, 1.3, 9)[zone.place]
    before = _week(zone.use, lateness)
    lockdown = _week(zone.lockdown_use, lateness) * (staying if zone.use == "homes" else 0.45)
    expected = people * np.concatenate([np.tile(week, _WEEKS) for week in (before, lockdown)])
    noise = np.random.default_rng([zone.town.number, zone.place, 6])
    return noise.poisson(expected).astype(np.int32)


def _write_features(path: Path, features: list[tuple[dict[str, str], dict[str, Any]]]) -> None:
    listed = [{"type": "Feature", "properties": row, "geometry": shape} for row, shape in features]
    path.write_text(json.dumps({"type": "FeatureCollection", "features": listed}), encoding="utf-8")


def write(folder: Path) -> dict[str, Any]:
    """Write the files, and return the study section that names them."""
    starts = np.array([first for first, _ in PERIODS.values()], "datetime64[h]")
    hours = np.add.outer(starts, np.arange(168 * _WEEKS)).ravel().astype("datetime64[ms]")
    counts = {
        "zone": np.repeat([zone.id for zone in ZONES], len(hours)),
        "time": np.tile(hours, len(ZONES)),
        "count": np.concatenate([_counts(zone) for zone in ZONES]),
    }
    pq.write_table(pa.table(counts), folder / "counts.parquet")
    _write_features(
        folder / "zones.geojson", [({"id": z.id, "name": z.name}, z.strip()) for z in ZONES]
    )
    # Every zone has some housing, so the reference does not simply repeat the zones.
    parcels = [({"label": _CODES[zone.use]}, zone.strip(0, 0.6)) for zone in ZONES]
    parcels += [({"label": "H"}, zone.strip(0.6, 1)) for zone in ZONES]
    _write_features(folder / "land_use.geojson", parcels)
    return {
        "counts": "counts.parquet",
        "periods": PERIODS,
        "zones": "zones.geojson",
        "reference": {"path": "land_use.geojson", "labels": LABELS},
    }
