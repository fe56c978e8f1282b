"""Opening one file of any supported format as a relation with tidy column names."""

import glob
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import duckdb

from cityprint.errors import InputError, suggestion
from cityprint.quoting import identifier, literal
from cityprint.sources import delimited
from cityprint.sources.archives import unpack
from cityprint.sources.headers import Roles, refuse_repeats
from cityprint.warehouse.raw import Raw

GEOMETRY = "role:geometry"

_FLAW = '"row:flaw"'
_TEXT = {".csv", ".tsv", ".tab", ".txt"}
_WORKBOOKS = {".xlsx", ".xlsm", ".xls", ".xlsb", ".ods"}
_PARQUET = {".parquet", ".geoparquet", ".pq"}
_JSON = {".json", ".jsonl", ".ndjson"}
_SPATIAL = {".geojson", ".gpkg", ".shp", ".fgb"}
_DRIVERS = "['GeoJSON', 'GPKG', 'ESRI Shapefile', 'FlatGeobuf']"


@dataclass(frozen=True)
class Part:
    """One file of a source. `crs` is the one that its geometry declares."""

    query: str
    delimiter: str | None = None
    crs: str | None = None


def role_column(role: str) -> str:
    """A prefix keeps a role apart from another column that happens to have its name."""
    return f"role:{role}"


def data_files(paths: Sequence[Path], scratch: Path) -> list[Path]:
    """The files to read, leaving out the notes and sidecars that archives come with."""
    files = []
    for path in paths:
        inside = unpack(path, scratch)
        for kinds in (_SPATIAL, _TEXT - {".txt"} | _WORKBOOKS | _PARQUET | _JSON, _TEXT):
            if chosen := [file for file in inside if file.suffix.lower() in kinds]:
                inside = chosen
                break
        if not inside:
            raise InputError(f"{path.name} holds no files.")
        files += inside
    return files


def open_file(raw: Raw, path: Path, roles: Roles, keep_others: bool) -> Part:
    suffix = path.suffix.lower()
    # DuckDB would take brackets or stars in a file's name for a pattern.
    exact = literal(glob.escape(str(path)))
    try:
        if suffix in _SPATIAL or (suffix == ".json" and _is_geojson(path)):
            scan = raw.materialise(f"from {_spatial_scan(path, roles.source.layer)}")
        elif suffix in _PARQUET:
            scan = f"read_parquet({exact})"
        elif suffix in _JSON:
            scan = raw.materialise(f"from read_json({exact}, sample_size = -1)")
        else:
            read = delimited.workbook_body if suffix in _WORKBOOKS else delimited.text_body
            return _open_body(raw, read(path, roles, raw.scratch), path.name, roles, keep_others)
        return open_relation(raw, scan, path.name, roles, keep_others)
    except (duckdb.InvalidInputException, duckdb.IOException, duckdb.BinderException) as error:
        if "No space left" in str(error):
            raise
        cause = str(error).splitlines()[0].partition(": ")[2]
        raise InputError(f"{path.name} cannot be read. It may be cut short: {cause}") from None


def open_relation(raw: Raw, scan: str, file: str, roles: Roles, keep_others: bool) -> Part:
    types = {name: kind for name, kind, *_ in raw.rows(f"describe from {scan}")}
    shapes = [name for name, kind in types.items() if kind.startswith("GEOMETRY")]
    headers = [name for name in types if name not in shapes and name != "OGC_FID"]
    chosen = _chosen(headers, [identifier(name) for name in headers], file, roles, keep_others)
    crs = None
    if shapes:
        chosen[GEOMETRY] = f"{identifier(shapes[0])}::geometry"
        crs = raw.value(f"select st_crs({identifier(shapes[0])}) from {scan} limit 1")
    return Part(f"select {_select_list(chosen)} from {scan}", crs=crs)


def _open_body(raw: Raw, body: delimited.Body, file: str, roles: Roles, keep_others: bool) -> Part:
    chosen = _chosen(body.headers, body.columns, file, roles, keep_others)
    header_again = " and ".join(
        f"{column} is not distinct from {literal(body.headers[body.columns.index(column)])}"
        for column in list(chosen.values())[:3]
    )
    start_of_row = f"concat_ws({literal(body.delimiter)}, {', '.join(body.columns[:8])})"
    try:
        table = raw.materialise(f"""
            select
                {_select_list(chosen)},
                case
                    when {delimited.OVERFLOW} = '{delimited.END_MARK}' then 'end'
                    when trim({delimited.OVERFLOW}) <> '' then 'long:' || {start_of_row}
                    when trim(concat({", ".join(body.columns)})) = '' or {header_again}
                        then 'filler'
                end as {_FLAW}
            from {body.scan}""")
    except duckdb.InvalidInputException as error:
        raise body.explain(error, file) from None
    finally:
        body.path.unlink()
    flaws = dict(raw.rows(f"select {_FLAW}, count(*) from {table} where {_FLAW} <> '' group by 1"))
    fillers = flaws.pop("filler", 0)
    if not flaws.pop("end", 0):
        raise body.explain(None, file)
    if flaws:
        raise InputError(
            f"{file}: the row that starts `{min(flaws).removeprefix('long:')[:80]}` has more cells "
            f"than the header. Put quotes around any value that holds {body.delimiter!r}."
        )
    raw.note(file, "lines above the header, skipped", body.rows_above_header)
    raw.note(file, "empty rows or repeats of the header, skipped", fillers)
    columns = ", ".join(identifier(name) for name in chosen)
    return Part(f"select {columns} from {table} where {_FLAW} is null", body.delimiter)


def _chosen(
    headers: list[str], columns: list[str], file: str, roles: Roles, keep_others: bool
) -> dict[str, str]:
    """The file's column behind each name that the relation will have."""
    positions = roles.locate(headers, file)
    chosen = {role_column(role): columns[position] for role, position in positions.items()}
    if keep_others:
        others = [i for i, h in enumerate(headers) if h.strip() and i not in positions.values()]
        refuse_repeats([headers[i] for i in others], headers, file)
        chosen |= {headers[i].strip(): columns[i] for i in others}
    if not headers and not chosen:
        raise InputError(f"{file} has no header row. Is it empty?")
    return chosen or {headers[0].strip() or "unnamed": columns[0]}


def _select_list(chosen: dict[str, str]) -> str:
    return ", ".join(f"{column} as {identifier(name)}" for name, column in chosen.items())


def _is_geojson(path: Path) -> bool:
    with path.open("rb") as file:
        start = file.read(1 << 16)
    return b'"FeatureCollection"' in start or b'"coordinates"' in start


def _spatial_scan(path: Path, layer: str | None) -> str:
    if path.suffix.lower() != ".gpkg":
        return f"st_read({literal(path)}, allowed_drivers = {_DRIVERS})"
    # st_read_meta would list the layers, but it crashes the process on a damaged file.
    try:
        with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as package:
            listed = package.execute("select table_name from gpkg_geometry_columns order by 1")
            layers = [name for (name,) in listed]
    except sqlite3.Error:
        layers = []
    if not layers:
        raise InputError(f"{path.name} is not a GeoPackage with geometry in it.")
    if layer is None and len(layers) > 1:
        raise InputError(f"{path.name} has the layers {', '.join(layers)}. Pick one with `layer`.")
    if layer is not None and layer not in layers:
        raise InputError(f"{path.name} has no layer `{layer}`. {suggestion(layer, layers)}")
    chosen = literal(layer or layers[0])
    return f"st_read({literal(path)}, layer = {chosen}, allowed_drivers = {_DRIVERS})"
