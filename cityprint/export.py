"""Handing rows to other programs: a terminal, a spreadsheet, pandas or a GIS."""

import re
import shutil
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO
from urllib.parse import quote

import duckdb
from duckdb import DuckDBPyConnection, DuckDBPyRelation

from cityprint.errors import InputError, suggestion
from cityprint.quoting import identifier, literal

# A spreadsheet runs a cell that starts with one of these, unless an apostrophe comes first.
_FORMULA = r"^([=+\-@\t\r])"

_GDAL_DRIVERS = {"geojson": "GeoJSON", "gpkg": "GPKG"}
_TABLE_ROWS = 1000


def print_query(con: DuckDBPyConnection, query: str, form: str, out: BinaryIO) -> None:
    con.execute("set search_path = 'main,marts'")
    try:
        rows = con.sql(query)
        if rows is None:
            return
        if form == "table":
            rows.show(max_rows=_TABLE_ROWS, max_width=shutil.get_terminal_size((160, 0)).columns)
        elif form == "csv":
            write_csv(rows, out)
        else:
            _write_json(rows, out)
    except duckdb.InterruptException:
        raise
    except duckdb.Error as error:
        raise InputError(str(error)) from None


def write_csv(rows: DuckDBPyRelation, out: BinaryIO) -> None:
    cells = []
    for position, (name, kind) in enumerate(zip(rows.columns, rows.types, strict=True), 1):
        cell = f"#{position}"
        if kind.id in ("varchar", "enum"):
            cell = rf"regexp_replace({cell}, '{_FORMULA}', '''\1')"
        elif kind.id == "blob":
            cell = f"base64({cell})"
        header = re.sub(_FORMULA, r"'\1", name)
        cells.append(f"{cell} as {identifier(header)}")
    with TemporaryDirectory() as scratch:
        path = Path(scratch) / "rows.csv"
        rows.select(", ".join(cells)).write_csv(str(path))
        with path.open("rb") as file:
            shutil.copyfileobj(file, out)


def _write_json(rows: DuckDBPyRelation, out: BinaryIO) -> None:
    objects = rows.set_alias("result row").select('to_json("result row")')
    separator = "\n"
    out.write(b"[")
    while batch := objects.fetchmany(10_000):
        out.write((separator + ",\n".join(text for (text,) in batch)).encode())
        separator = ",\n"
    out.write(b"\n]\n")


def export(con: DuckDBPyConnection, marts: Sequence[str], folder: Path, form: str) -> list[Path]:
    """Write one file per mart. Each appears only when it is whole."""
    if folder.is_file():
        raise InputError(f"{folder} is a file. Give --to a folder.")
    chosen = _chosen(con, marts)
    folder.mkdir(parents=True, exist_ok=True)
    written = []
    with TemporaryDirectory(prefix=".export-", dir=folder) as scratch:
        for mart in chosen:
            rows = con.sql(f"from marts.{identifier(mart)}")
            path = Path(scratch) / f"{quote(mart)}.{form}"
            if form == "csv":
                with path.open("wb") as file:
                    write_csv(rows, file)
            elif form == "parquet":
                _with_geometry(rows).write_parquet(str(path), compression="zstd")
            else:
                _write_with_gdal(con, _with_geometry(rows), path, _GDAL_DRIVERS[form])
            written.append(path.replace(folder / path.name))
    return written


def _chosen(con: DuckDBPyConnection, marts: Sequence[str]) -> list[str]:
    present = con.sql(
        "select table_name from duckdb_tables() "
        "where database_name = current_database() and schema_name = 'marts' order by 1"
    )
    names = [name for (name,) in present.fetchall()]
    if not names:
        raise InputError("The warehouse has no marts yet. Run `cityprint build`.")
    asked = [mart.removeprefix("marts.") for mart in marts]
    for mart in asked:
        if mart not in names:
            raise InputError(f"There is no mart `{mart}`. {suggestion(mart, names)}")
    return asked or [n for n in names if con.sql(f"from marts.{identifier(n)} limit 1").fetchall()]


def _with_geometry(rows: DuckDBPyRelation) -> DuckDBPyRelation:
    """The warehouse's storage format forgets a column's CRS, so it is stated again here."""
    if "geom" in rows.columns:
        return rows.select("* replace (st_setcrs(geom, 'OGC:CRS84') as geom)")
    if {"lon", "lat"} <= set(rows.columns):
        return rows.select("*, st_setcrs(st_point(lon, lat), 'OGC:CRS84') as geom")
    return rows


def _write_with_gdal(
    con: DuckDBPyConnection, rows: DuckDBPyRelation, path: Path, driver: str
) -> None:
    cells = [
        f"to_json({identifier(name)})::varchar as {identifier(name)}"
        if kind.id in ("list", "array", "struct", "map")
        else identifier(name)
        for name, kind in zip(rows.columns, rows.types, strict=True)
    ]
    con.register("exported", rows.select(", ".join(cells)))
    con.execute(
        f"copy (from exported) to {literal(path)} "
        f"(format gdal, driver '{driver}', srs 'EPSG:4326', layer_name {literal(path.stem)})"
    )
