"""Loading a GTFS feed, as https://gtfs.org/documentation/schedule/reference/ defines it."""

from collections.abc import Sequence
from pathlib import Path

from cityprint.errors import InputError, suggestion
from cityprint.quoting import literal
from cityprint.rail.tables import one_row_each
from cityprint.sources import geometry
from cityprint.sources.archives import unpack
from cityprint.sources.source import Source
from cityprint.sources.table import Table
from cityprint.warehouse.raw import Raw

MAX_EXPANDED_CALLS = 50_000_000

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")

# Each file's required columns, then the optional ones that are read.
_COLUMNS: dict[str, tuple[Sequence[str], Sequence[str]]] = {
    "stops": (["stop_id"], ["stop_name", "parent_station", "lon", "lat"]),
    "routes": (["route_id", "route_type"], []),
    "trips": (["trip_id", "route_id", "service_id"], []),
    "stop_times": (["trip_id", "stop_id"], ["stop_sequence", "pickup_type", "drop_off_type"]),
    "calendar": (["service_id", *WEEKDAYS, "start_date", "end_date"], []),
    "calendar_dates": (["service_id", "date", "exception_type"], []),
    "frequencies": (["trip_id", "start_time", "end_time", "headway_secs"], []),
}
_REQUIRED = ("stops", "routes", "trips", "stop_times")
_POSITION = {"lon": "stop_lon", "lat": "stop_lat"}

TABLES = tuple(f"rail_gtfs_{name}" for name in _COLUMNS)


def feeds_in(path: Path, scratch: Path) -> list[dict[str, Path]]:
    """The files of each feed in a zip or folder, however nested, by table name."""
    if path.is_dir() and (loose := _by_folder(sorted(path.iterdir()))):
        return loose
    files = unpack(path, scratch)
    return _by_folder(files) or _by_folder([f for file in files for f in unpack(file, scratch)])


def _by_folder(files: list[Path]) -> list[dict[str, Path]]:
    folders: dict[Path, dict[str, Path]] = {}
    for file in files:
        name = file.stem.lower()
        # Publishers ship the tables that they do not use as empty files.
        if name in _COLUMNS and file.suffix.lower() in (".txt", ".csv") and file.stat().st_size > 5:
            folders.setdefault(file.parent, {})[name] = file
    return list(folders.values())


class Feed:
    """A feed's tables, with SQL for each kind of cell. A cell of the wrong kind is refused."""

    def __init__(self, raw: Raw, source: Source) -> None:
        self.raw, self.source = raw, source
        feeds = [feed for path in source.files() for feed in feeds_in(path, raw.scratch)]
        if len(feeds) > 1:
            raise InputError(
                f"{source.label} holds {len(feeds)} GTFS feeds. Give each a network of its own."
            )
        self.files = feeds[0] if feeds else {}
        if missing := [f"{name}.txt" for name in _REQUIRED if name not in self.files]:
            raise InputError(
                f"{source.label} has no {', '.join(missing)}. `gtfs` takes the zip or folder of "
                "a whole feed."
            )
        known = {role for needed, optional in _COLUMNS.values() for role in (*needed, *optional)}
        for role in sorted(source.columns.keys() - known):
            raise InputError(f"`columns` names `{role}`. {suggestion(role, sorted(known))}")

    def rows(self, name: str) -> str:
        """SQL for one file's rows, checked and typed."""
        required, optional = _COLUMNS[name]
        named = _POSITION | self.source.columns
        columns = {role: header for role, header in named.items() if role in (*required, *optional)}
        file = Source(path=(str(self.files[name]),), columns=columns)
        options = {key: getattr(self.source, key) for key in ("encoding", "crs", "decimal")}
        return _READERS[name](Table(self.raw, file.model_copy(update=options), required, optional))


def load_feed(raw: Raw, network: str, source: Source) -> None:
    feed = Feed(raw, source)
    for name in _READERS:
        if name in feed.files:
            rows = feed.rows(name)
            raw.insert(f"rail_gtfs_{name}", f"select {literal(network)} as network, * from {rows}")
    _check_frequencies(raw, network)


def _stops(table: Table) -> str:
    rows = f"""(
        select * exclude (point), st_x(point) as lon, st_y(point) as lat
        from (
            select
                {table.text("stop_id")} as stop_id,
                {table.text("stop_name")} as name,
                {table.text("parent_station")} as parent_id,
                {geometry.points(table)} as point
            from {table.view}
        ))"""
    return one_row_each(table, rows, "stop_id")


def _routes(table: Table) -> str:
    kind = _cell(table, "route_type", "try_cast({} as integer)", "a number, such as 2 for rail")
    return one_row_each(table, _select(table, ["route_id"], route_type=kind), "route_id")


def _trips(table: Table) -> str:
    return one_row_each(table, _select(table, ["trip_id", "route_id", "service_id"]), "trip_id")


def _stop_times(table: Table) -> str:
    sequence, pickup, drop_off = (
        f"try_cast({table.value(column)} as double)" for column in _COLUMNS["stop_times"][1]
    )
    is_passing = f"coalesce({pickup} = 1 and {drop_off} = 1, false)"
    return _select(table, ["trip_id", "stop_id"], sequence=sequence, is_passing=is_passing)


def _calendar(table: Table) -> str:
    flags = [_cell(table, day, "try_cast({} as boolean)", "0 or 1") for day in WEEKDAYS]
    return _select(
        table,
        ["service_id"],
        weekdays=f"[{', '.join(flags)}]",
        start_date=_date(table, "start_date"),
        end_date=_date(table, "end_date"),
    )


def _calendar_dates(table: Table) -> str:
    meaning = "case {} when '1' then true when '2' then false end"
    is_added = _cell(table, "exception_type", meaning, "1 or 2")
    return _select(table, ["service_id"], service_date=_date(table, "date"), is_added=is_added)


def _frequencies(table: Table) -> str:
    # An interval, as GTFS times run past 24:00.
    seconds = "case when contains({0}, ':') then epoch(try_cast({0} as interval))::bigint end"
    start, end = (
        _cell(table, column, seconds, "a time such as 25:30:00")
        for column in ("start_time", "end_time")
    )
    positive = "nullif(greatest(try_cast({} as integer), 0), 0)"
    headway = _cell(table, "headway_secs", positive, "a headway of at least 1 second")
    rows = _select(table, ["trip_id"], start_s=start, end_s=end, headway_s=headway)
    if trip := table.raw.value(f"select min(trip_id) from {rows} where end_s < start_s"):
        raise InputError(
            f"{table.label}: trip `{trip}` ends before it starts. Write 01:30 of the next "
            "morning as 25:30:00."
        )
    # The first train leaves at the start time, and none at the end time.
    runs = "greatest(ceil((end_s - start_s) / headway_s), 1)::bigint"
    return f"(select *, {runs} as runs from {one_row_each(table, rows, 'trip_id, start_s')})"


_READERS = {
    "stops": _stops,
    "routes": _routes,
    "trips": _trips,
    "calendar": _calendar,
    "calendar_dates": _calendar_dates,
    "frequencies": _frequencies,
    "stop_times": _stop_times,
}


def _select(table: Table, ids: Sequence[str], **cells: str) -> str:
    columns = {column: table.text(column) for column in ids} | cells
    return f"(select {', '.join(f'{v} as {k}' for k, v in columns.items())} from {table.view})"


def _date(table: Table, column: str) -> str:
    parse = "try_strptime({}, ['%Y%m%d', '%Y-%m-%d'])::date"
    return _cell(table, column, parse, "a date such as 20260311")


def _cell(table: Table, column: str, parse: str, expected: str) -> str:
    """SQL that parses a required column, whose every cell is checked first."""
    text, key = table.text(column), _COLUMNS[Path(table.label).stem.lower()][0][0]
    value = parse.format(text)
    wrong = table.raw.rows(f"""
        select {table.text(key)}, coalesce({text}, '') from {table.view}
        where {value} is null order by all limit 1""")
    if wrong:
        row, cell = wrong[0]
        raise InputError(
            f"{table.label}: {key} `{row}` has the {column} `{cell}`. It must be {expected}."
        )
    return value


def _check_frequencies(raw: Raw, network: str) -> None:
    expanded = raw.value(
        "select sum(runs) from raw.rail_gtfs_frequencies "
        "inner join raw.rail_gtfs_stop_times using (network, trip_id) where network = ?",
        [network],
    )
    if (expanded or 0) > MAX_EXPANDED_CALLS:
        raise InputError(
            f"frequencies.txt expands to {expanded:,} stop times, over the limit of "
            f"{MAX_EXPANDED_CALLS:,}. Check that headway_secs is in seconds."
        )
