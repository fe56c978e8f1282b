"""Reading counts, long or wide.

Zones and times are each read once and numbered, so that a reading is three numbers. That keeps
a hundred million of them small on disk and quick to group.
"""

from cityprint.attendance.study import Counts
from cityprint.attendance.timeline import TIME_ROLES, load_timeline
from cityprint.errors import InputError
from cityprint.quoting import literal
from cityprint.sources.table import Table
from cityprint.warehouse.raw import Raw

TABLES = ("attendance_readings", "attendance_zone_ids", "attendance_times")


def load(raw: Raw, source: Counts, timezone: str | None) -> None:
    roles = [] if source.wide else ["zone", "count"]
    table = Table(raw, source, roles, TIME_ROLES, keep_others=source.wide)
    if not raw.rows(f"from {table.view} limit 1"):
        raise InputError(f"{table.label} has a header and no rows. Give a table of counts.")
    timed = f"{table.view} {load_timeline(table, timezone)}"
    readings, cells = _wide(table, timed, source) if source.wide else _long(table, timed)
    kept = raw.insert("attendance_readings", f"from ({readings}) where count is not null")
    if not kept:
        raise InputError(
            f"No row of {table.label} has a zone, a time and a count. "
            "Name the right headers under `columns`."
        )
    raw.note(table.label, "readings with no zone, time or count, read as missing", cells - kept)
    if not source.wide and cells > kept:
        _drop_undated_zones(table, timed)
    table.note_lookalikes("select zone_id from raw.attendance_zone_ids")


def _drop_undated_zones(table: Table, timed: str) -> None:
    """A total or a footnote is no zone, but a dead sensor, whose rows have times, is."""
    silent = table.raw.materialise(
        "from raw.attendance_zone_ids anti join raw.attendance_readings using (zone_key)"
    )
    if table.raw.rows(f"from {silent} limit 1"):
        table.raw.con.execute(f"""
            delete from raw.attendance_zone_ids where zone_id in (
                select zone_id from {silent} except select {table.id("zone")} from {timed})""")


def _long(table: Table, timed: str) -> tuple[str, int]:
    """The query for the readings, and how many it would give if none were missing."""
    zone = table.value("zone")
    zones = _load_zone_ids(
        table.raw,
        f"select {zone} as cell, {table.id('zone')} as zone_id "
        f"from {table.distinct('zone')} as cells ({zone})",
    )
    readings = f"""
        select zones.zone_key, timeline.time_key, {table.number("count")} as count
        from {timed} join {zones} as zones on zones.cell = {zone}"""
    return readings, table.raw.value(f"select count(*) from {table.view}")


def _wide(table: Table, timed: str, source: Counts) -> tuple[str, int]:
    raw = table.raw
    headers = table.numeric_others(source.exclude)
    if not headers:
        raise InputError(
            f"{table.label} has no column of counts besides its times. A wide table has one "
            "column per zone; for a long one, remove `wide`."
        )
    worded = [header for header in table.other_than(source.exclude) if header not in headers]
    raw.note(table.label, "columns of text, not read as zones", len(worded), ", ".join(worded))
    listed = ", ".join(map(literal, headers))
    zones = _load_zone_ids(
        raw,
        f"select cell, as_id(as_text(header)) as zone_id from unnest([{listed}]) "
        "with ordinality as headers(header, cell)",
    )
    keys = raw.value(f"select list(zone_key order by cell) from {zones}")
    # A zone's column has no cells in a file that lacks it, so none is missing there.
    cells = sum(
        raw.value(f"select count(*) from ({part.query})")
        * len(set(headers) & {name for name, *_ in raw.rows(f"describe {part.query}")})
        for part in table.parts
    )
    readings = f"""
        select timeline.time_key, unnest({keys}) as zone_key,
            unnest({table.number_list(headers)}) as count
        from {timed}"""
    return readings, cells


def _load_zone_ids(raw: Raw, spellings: str) -> str:
    """Returns a lookup table from each `cell` to its `zone_key`."""
    zones = raw.materialise(f"""
        select cell, zone_id, dense_rank() over (order by zone_id)::integer as zone_key
        from ({spellings}) where zone_id is not null""")
    raw.insert("attendance_zone_ids", f"select distinct zone_key, zone_id from {zones} order by 1")
    return zones
