"""What `cityprint init` can tell from a table of counts."""

import json
import re
from pathlib import Path

from cityprint.errors import InputError
from cityprint.sources import times
from cityprint.sources.formats import GEOMETRY
from cityprint.sources.headers import fold
from cityprint.sources.source import Source
from cityprint.sources.table import Table
from cityprint.warehouse.raw import Raw

_HOUR = r"hour|hr|hour of day|time|time of day|heure|stunde|hora|uhrzeit"
_ZONE = r"\b(zone|station|stop|sensor|site|location|counter|area|cell|code|id|name)"
_COUNT = r"count|total|rider|entries|population|people|visit|footfall|volume|value"
_POSITION = r"lon|lng|long|longitude|lat|latitude"
_NO_ZONE = r"year|month|week|day|weekday|total|.*\bstatus"

# Fewer cannot make a week. This also tells counts from a table of photos or sales with dates.
_MIN_READINGS_PER_ZONE = 7


def describe(raw: Raw, path: Path) -> dict[str, str]:
    """The key `counts`, or nothing if the file is of another kind."""
    if path.is_dir():
        return {}
    try:
        table = Table(raw, Source(path=(str(path),)), [], keep_others=True)
        columns = {} if table.has(GEOMETRY) else _time_columns(table)
        layout = _layout(table, columns) if columns else []
    except InputError:
        return {}
    if not layout:
        return {}
    lines = [
        "counts:",
        *(f"  {line}" for line in [f"path: {_quoted(path)}", *layout]),
        *_about_times(table, columns.get("date") or columns["time"]),
        "# zones: zones.geojson  # id and name, with polygons or lon and lat, for maps",
        "# reference: land_use.gpkg  # polygons with a label, to name classes by land use",
    ]
    return {"counts": "\n".join(lines)}


def _time_columns(table: Table) -> dict[str, str]:
    # In a wide table the times come first. A large count can look like a date, so text is tried
    # before numbers.
    candidates = sorted(table.others[:12], key=lambda header: "INT" in table.type(header))
    dated = next((header for header in candidates if times.holds_dates(table, header)), None)
    if dated is None:
        return {}
    hour = next((h for h in table.others if h != dated and re.fullmatch(_HOUR, fold(h))), None)
    return {"date": dated, "hour": hour} if hour else {"time": dated}


def _layout(table: Table, columns: dict[str, str]) -> list[str]:
    rest = [header for header in table.others if header not in columns.values()]
    numeric = [header for header in table.numeric_others() if header in rest]
    moment = ", ".join(table.value(header) for header in columns.values())
    ((rows, moments),) = table.raw.rows(
        f"select count(*), count(distinct ({moment})) from {table.view}"
    )
    if not numeric or moments < _MIN_READINGS_PER_ZONE:
        return []
    count = next((header for header in numeric if re.search(_COUNT, fold(header))), numeric[-1])
    others = [header for header in rest if header != count]
    named = [header for header in others if re.search(_ZONE, fold(header))]
    worded = [header for header in others if header not in numeric]
    has_one_row_per_moment = rows < 1.5 * moments
    zone = next(iter(named + worded + others), None)
    if zone and (not has_one_row_per_moment or zone in set(named) & set(worded)):
        zones = table.raw.value(f"select count(distinct {table.value(zone)}) from {table.view}")
        if rows < _MIN_READINGS_PER_ZONE * zones:
            return []
        return [f"columns: {_quoted({'zone': zone, 'count': count} | columns)}"]
    if any(re.fullmatch(_POSITION, fold(header)) for header in rest):
        return []
    excluded = [header for header in numeric if re.fullmatch(_NO_ZONE, fold(header))]
    return [
        f"columns: {_quoted(columns)}",
        "wide: true  # one column per zone",
        f"exclude: {_quoted(excluded)}  # columns that are no zones; * stands for any text",
    ]


def _about_times(table: Table, dated: str) -> list[str]:
    try:
        moments = times.moments(table, dated)
    except InputError:
        return ["  # dates: day_first  # or month_first: the dates do not settle it"]
    ((first, last, is_utc),) = table.raw.rows(f"""
        select min(clock)::date, max(clock)::date, bool_and(utc_offset = to_hours(0))
        from {moments}""")
    middle = first + (last - first) // 2
    return [
        *(["# timezone: Europe/Paris  # needed, since the times are in UTC"] if is_utc else []),
        f"# periods:  # to compare; the counts run from {first} to {last}",
        f"#   before: [{first}, {middle}]",
        f"#   after: [{middle + middle.resolution}, {last}]",
    ]


def _quoted(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)
