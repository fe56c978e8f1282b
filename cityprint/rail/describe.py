"""What `cityprint init` can tell from a GTFS feed or a timetable."""

import csv
import json
import re
from pathlib import Path

from cityprint.errors import InputError
from cityprint.locations import PROJECT
from cityprint.rail import gtfs
from cityprint.rail.study import KINDS
from cityprint.sources.headers import fold
from cityprint.sources.source import Source
from cityprint.sources.table import Table
from cityprint.warehouse.raw import Raw

# The headers that published timetables give each role, without spaces or punctuation.
_TIMETABLE = {
    "train": "(train|trip)(no|nr|number|id|code)?",
    "station": "(station|stop|stn)(code|id)?",
    "name": "(station|stop|stn)name",
    "sequence": "(stop)?(seq|sequence)|i?slno",
}
_PAIRS = ("station_a", "station_b", "trains")


def describe(raw: Raw, path: Path) -> dict[str, str]:
    """A network named after the file, or nothing if the file is of another kind."""
    source = Source(path=(str(path),))
    may_be_feed = path.is_dir() or path.suffix.lower() == ".zip"
    if may_be_feed and any("stop_times" in feed for feed in gtfs.feeds_in(path, raw.scratch)):
        lines = _feed(gtfs.Feed(raw, source), path)
    else:
        lines = [] if path.is_dir() else _table(raw, source, path)
    name = re.sub(r"\W+", "_", path.resolve().name.split(".")[0]).strip("_").lower()
    if name in ("", *KINDS):
        name = "my_network"
    return {name: "\n  ".join([f"{_quoted(name)}:", *lines])} if lines else {}


def _feed(feed: gtfs.Feed, path: Path) -> list[str]:
    types = [
        kind for (kind,) in feed.raw.rows(f"select distinct route_type from {feed.rows('routes')}")
    ]
    with (PROJECT / "seeds/rail/rail_route_types.csv").open(encoding="utf-8") as seed:
        ranges = [(int(row["first_type"]), int(row["last_type"])) for row in csv.DictReader(seed)]
    has_rail = any(first <= kind <= last for kind in types for first, last in ranges)
    listed = ", ".join(map(str, sorted(types)))
    first, last = _service_span(feed)
    return [
        f"gtfs: {_quoted(path)}",
        f"modes: {'rail' if has_rail else 'all'}  # rail, all, or some of its types: [{listed}]",
        f"train: {'trip' if first else 'route'}  # trip counts one day's trains; route, the lines",
        *([f"# date: {first}  # up to {last}; the busiest day if left out"] if first else []),
    ]


def _service_span(feed: gtfs.Feed) -> tuple[object, ...]:
    days = {"calendar": "unnest([start_date, end_date])", "calendar_dates": "service_date"}
    given = [f"select {days[name]} from {feed.rows(name)}" for name in days if name in feed.files]
    every = " union all ".join(["select null::date as day", *given])
    return feed.raw.rows(f"select min(day), max(day) from ({every})")[0]


def _table(raw: Raw, source: Source, path: Path) -> list[str]:
    try:
        headers = Table(raw, source, [], keep_others=True).others
    except InputError:
        return []
    stations = "# stations: stations.csv  # id, lon and lat, for maps and missing links"
    if set(map(fold, _PAIRS)) <= set(map(fold, headers)):
        return [f"pairs: {_quoted(path)}", stations]
    columns = {
        role: header
        for role, pattern in _TIMETABLE.items()
        for header in reversed(headers)
        if re.fullmatch(pattern, re.sub(r"\W", "", fold(header)))
    }
    if not {"train", "station"} <= columns.keys():
        return []
    return ["timetable:", f"  path: {_quoted(path)}", f"  columns: {_quoted(columns)}", stations]


def _quoted(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)
