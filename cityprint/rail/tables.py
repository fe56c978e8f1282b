"""Loading plain tables: a timetable, station pairs, and a list of stations."""

from cityprint.errors import InputError
from cityprint.quoting import literal
from cityprint.rail.study import Pairs
from cityprint.sources import geometry
from cityprint.sources.source import Source
from cityprint.sources.table import Table
from cityprint.warehouse.raw import Raw

# Sums of squared counts then stay exact in 64 bits.
MAX_PAIR_TRAINS = 10_000_000


def load_timetable(raw: Raw, network: str, source: Source) -> None:
    table = Table(raw, source, ["train", "station"], ["name", "sequence"])
    calls = raw.materialise(f"""
        select
            {table.id("train")} as train_id,
            {table.id("station")} as station_id,
            {table.text("name")} as name,
            {table.number("sequence", "small")} as sequence
        from {table.view}""")
    table.note_lookalikes(f"select station_id from {calls}")
    _store(table, network, "rail_calls", _complete(table, calls, "train_id", "station_id"))


def load_pairs(raw: Raw, network: str, source: Pairs) -> None:
    table = Table(raw, source, ["station_a", "station_b", "trains"])
    given = raw.materialise(f"""
        select
            {table.id("station_a")} as station_a,
            {table.id("station_b")} as station_b,
            {table.number("trains", "whole")} as trains
        from {table.view}""")
    rows = _complete(table, given, "station_a", "station_b", "trains")
    table.note_lookalikes(f"select unnest([station_a, station_b]) from {rows}")
    name = "station_a || ' – ' || station_b"
    wrong = raw.rows(f"""
        select {name}, trains from {rows}
        where trains <> round(trains) or trains not between 0 and {MAX_PAIR_TRAINS}
        order by all limit 1""")
    if wrong:
        raise InputError(
            f"{table.label}: {wrong[0][0]} has {wrong[0][1]:g} trains. Give whole numbers from "
            f"0 to {MAX_PAIR_TRAINS:,}, such as trains a week."
        )
    is_link = "station_a <> station_b and trains > 0"
    raw.note_rows(
        table.label,
        "pairs with no trains, or of a station with itself, set aside",
        f"select {name} from {rows} where not ({is_link})",
    )
    ends = "least(station_a, station_b) as station_a, greatest(station_a, station_b) as station_b"
    key = "station_a, station_b"
    if source.directed:
        once = one_row_each(table, f"(from {rows} where station_a <> station_b)", key)
    else:
        cure = "Keep one, or add `directed: true` if each row counts one direction."
        unordered = f"(select {ends}, trains from {rows} where station_a <> station_b)"
        once = one_row_each(table, unordered, key, cure)
    summed = f"(select {ends}, sum(trains) as trains from {once} where {is_link} group by all)"
    _store(table, network, "rail_pairs", summed)


def load_stations(raw: Raw, network: str, source: Source) -> None:
    table = Table(raw, source, ["id"], ["name", *geometry.POSITION])
    # A list may give names alone, but one with half a position has a misnamed column.
    is_placed = geometry.has_geometry(table) or any(map(table.has, geometry.POSITION))
    point = geometry.points(table) if is_placed or not table.has("name") else "null::geometry"
    listed = raw.materialise(f"""
        select station_id, name, st_x(point) as lon, st_y(point) as lat
        from (
            select {table.id("id")} as station_id, {table.text("name")} as name, {point} as point
            from {table.view}
        )""")
    rows = one_row_each(table, _complete(table, listed, "station_id"), "station_id")
    _store(table, network, "rail_listed", rows)


def one_row_each(table: Table, rows: str, key: str, cure: str = "Keep one.") -> str:
    """`rows` without exact repeats. Two different rows under one key are refused."""
    raw, name = table.raw, f"concat_ws(' – ', {key})"
    counted = raw.materialise(f"select *, count(*) as copies from {rows} group by all")
    if clash := raw.value(f"select {name} from {counted} group by {key} having count(*) > 1"):
        raise InputError(f"{table.label} gives `{clash}` twice, with different values. {cure}")
    repeats = f"select sum(copies - 1), min({name}) from {counted} where copies > 1"
    raw.note(table.label, "repeated rows, counted once", *raw.rows(repeats)[0])
    return f"(select * exclude (copies) from {counted})"


def _complete(table: Table, rows: str, *needed: str) -> str:
    is_complete = " and ".join(f"{column} is not null" for column in needed)
    table.raw.note_rows(
        table.label,
        "rows with a needed cell empty, set aside",
        f"select concat_ws(', ', {', '.join(needed)}) from {rows} where not ({is_complete})",
    )
    return f"(from {rows} where {is_complete})"


def _store(table: Table, network: str, target: str, rows: str) -> None:
    if not table.raw.insert(target, f"select {literal(network)} as network, * from {rows}"):
        raise InputError(f"{table.label} has no usable rows beneath its header.")
