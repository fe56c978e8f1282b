"""The distinct moments of a table of counts, in local time."""

from cityprint.errors import InputError, suggestion
from cityprint.quoting import literal
from cityprint.sources import times
from cityprint.sources.table import Table
from cityprint.warehouse.raw import Raw

TIME_ROLES = ("time", "date", "hour")


def load_timeline(table: Table, timezone: str | None) -> str:
    """Fill `attendance_times`. Returns the join that gives each row its `timeline.time_key`."""
    raw = table.raw
    written, cells = _written(table)
    if timezone:
        zone = literal(_known_timezone(raw, timezone))
        local = f"coalesce(timezone({zone}, utc_time::timestamptz), clock)"
        # The hour that the clocks go back over comes twice, and has no offset to tell which.
        is_twice = f"""utc_time is null and clock in (
            timezone({zone}, timezone({zone}, clock) - interval 1 hour),
            timezone({zone}, timezone({zone}, clock) + interval 1 hour))"""
    else:
        _require_local_offsets(table, written)
        local, is_twice = "clock", "false"
    timeline = raw.materialise(f"""
        select *, dense_rank() over (order by local_time, utc_time)::integer as time_key
        from (
            select *, clock - utc_offset as utc_time, {local} as local_time, {is_twice} as is_twice
            from {written}
        )""")
    raw.insert(
        "attendance_times",
        f"select distinct time_key, local_time, is_twice from {timeline} order by 1",
    )
    same = " and ".join(f"timeline.{cell} = {table.value(role)}" for cell, role in cells.items())
    return f"join {timeline} as timeline on {same}"


def _written(table: Table) -> tuple[str, dict[str, str]]:
    """A table of `clock` and `utc_offset`, and the role whose values each other column holds."""
    is_time_dated = table.has("time") and (
        not table.has("date") or times.holds_dates(table, "time")
    )
    if not is_time_dated and not table.has("date"):
        raise InputError(
            f"{table.label} has no column `time`, nor `date` and `hour`. Name them with "
            "`columns: {time: HEADER}` or `columns: {date: HEADER, hour: HEADER}`."
        )
    dated = "time" if is_time_dated else "date"
    hours = next((role for role in ("time", "hour") if role != dated and table.has(role)), None)
    moments = times.moments(table, dated)
    has_clock = table.raw.value(f"select bool_or(clock::time <> '00:00') from {moments}")
    if hours and not (has_clock and is_time_dated):
        return _days_with_hours(table, moments, dated, hours), {"day": dated, "hour": hours}
    if not has_clock and not is_time_dated:
        raise InputError(
            f"{table.place('date')} holds days with no time of day. Name the hours with "
            "`columns: {hour: HEADER}`, or for daily counts name this column as `time`."
        )
    return moments, {"cell": dated}


def _days_with_hours(table: Table, moments: str, dated: str, hours: str) -> str:
    raw, clock_times = table.raw, times.clock_times(table, hours)
    starts_at_one = "min(since_midnight) = interval 1 hour and max(since_midnight) = to_hours(24)"
    if raw.value(f"select {starts_at_one} from {clock_times}"):
        problem = "hours run from 1 to 24; each is read as a start, and 24 as the next midnight"
        raw.note(table.place(hours), problem, raw.value(f"select count(*) from {table.view}"))
    return raw.materialise(f"""
        select pairs.*, days.clock::date + hours.since_midnight as clock,
            null::interval as utc_offset
        from (
            select distinct {table.value(dated)} as day, {table.value(hours)} as hour
            from {table.view}
        ) as pairs
        join {moments} as days on days.cell = pairs.day
        join {clock_times} as hours on hours.cell = pairs.hour""")


def _require_local_offsets(table: Table, written: str) -> None:
    """One offset, or two that differ as summer and winter do, is taken to be the local one."""
    if table.raw.value(f"""
        select bool_and(utc_offset = to_hours(0))
            or max(utc_offset) - min(utc_offset) > interval 1 hour
        from {written}"""):
        raise InputError(
            f"{table.label} gives times in UTC, but a typical week runs in local time. Add the "
            "place's time zone under `attendance`, such as `timezone: Europe/Paris`."
        )


def _known_timezone(raw: Raw, name: str) -> str:
    known = [zone for (zone,) in raw.rows("select name from pg_timezone_names() order by 1")]
    if found := [zone for zone in known if zone.lower() == name.strip().lower()]:
        return str(found[0])
    by_city = [zone for zone in known if zone.lower().endswith(f"/{name.strip().lower()}")]
    hint = suggestion(by_city[0] if by_city else name, known)
    raise InputError(
        f"`attendance.timezone`: `{name}` is no time zone. "
        + (hint if hint.endswith("?") else "Give one such as `Europe/Paris`.")
    )
