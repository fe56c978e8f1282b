"""A table's geometry in WGS84, longitude first, valid, and split at the 180th meridian."""

import duckdb

from cityprint.errors import InputError
from cityprint.quoting import identifier, literal
from cityprint.sources.formats import GEOMETRY
from cityprint.sources.table import Table

# Pass these among a Table's optional roles, so that it may give positions as two columns.
POSITION = ("lon", "lat")

_WGS84 = ("OGC:CRS84", "EPSG:4326")

# Each part is repaired alone, because GEOS would turn an overlap of two parts into a hole.
# Within a part, land is whatever an odd number of rings enclose, so a mainland stored as a hole
# in an islet stays land.
_MACROS = """
create or replace temp macro repaired(shape) as case
    when st_isvalid(shape) then shape
    else list_reduce(
        [st_collectionextract(st_makevalid(part.geom), 3) for part in st_dump(shape)],
        lambda whole, part: st_union(whole, part))
end;
create or replace temp macro ring_points(part) as [p.geom for p in st_dump(st_points(part))];
create or replace temp macro eastward(ring) as st_makeline([
    st_point(st_x(p) + if(st_x(p) < 0, 360, 0), st_y(p)) for p in ring_points(ring)]);
create or replace temp macro unwrapped(part) as st_buildarea(st_collect([
    eastward(ring.geom) for ring in st_dump(st_boundary(part))]));
create or replace temp macro jumps_meridian(part) as
    st_xmax(part) - st_xmin(part) > 180
    and not list_bool_or([abs(st_x(p)) < 90 for p in ring_points(part)]);
create or replace temp macro split_at_meridian(part) as st_collectionextract(st_union(
    st_intersection(part, st_makeenvelope(-180, -90, 180, 90)),
    st_translate(st_intersection(part, st_makeenvelope(180, -90, 540, 90)), -360, 0)), 3);
create or replace temp macro tidy_polygon(shape) as case
    when st_xmax(shape) > 180 then split_at_meridian(repaired(shape))
    when st_xmax(shape) - st_xmin(shape) > 180 then list_reduce([
        case
            when jumps_meridian(part.geom) then split_at_meridian(repaired(unwrapped(part.geom)))
            else repaired(part.geom)
        end for part in st_dump(shape)], lambda whole, part: st_union(whole, part))
    else repaired(shape)
end;
"""


def has_geometry(table: Table) -> bool:
    return table.has(GEOMETRY) or all(table.has(role) for role in POSITION)


def geometry(table: Table) -> str:
    """SQL for each row's geometry, of any kind. NULL where a row has none."""
    shape = _in_wgs84(table, _as_stored(table))
    _check_degrees(table, shape)
    table.raw.con.execute(_MACROS)
    table.raw.note_rows(
        table.label,
        "invalid polygons, repaired without losing land",
        f"select {_row_name(table)} from {table.view} "
        f"where st_dimension({shape}) = 2 and not st_isvalid({shape})",
    )
    return f"""case
        when st_dimension({shape}) = 2 then tidy_polygon({shape})
        when st_xmin({shape}) > 180 then st_translate({shape}, -360, 0)
        else {shape}
    end"""


def points(table: Table) -> str:
    """SQL for each row's position: its point, or a point on its shape."""
    return f"st_pointonsurface({geometry(table)})"


def polygons(table: Table) -> str:
    """As `geometry`, refusing a source that holds anything without an area."""
    shape = geometry(table)
    wrong = table.raw.rows(f"""
        select {_row_name(table)}, lower(st_geometrytype({_as_stored(table)})::varchar)
        from {table.view} where st_dimension({_as_stored(table)}) < 2 order by all limit 1""")
    if wrong:
        name, kind = wrong[0]
        raise InputError(
            f"{table.label}: `{name}` is a {kind}, but boundaries must be polygons. "
            "Give a polygon file, or remove that row."
        )
    return shape


def _as_stored(table: Table) -> str:
    if table.has(GEOMETRY):
        shape = identifier(GEOMETRY)
        return f"case when not st_isempty({shape}) then st_force2d({shape}) end"
    if not has_geometry(table):
        raise InputError(
            f"{table.label} has neither geometry nor `lon` and `lat` columns. "
            "Name them with `columns: {lon: HEADER, lat: HEADER}`."
        )
    lon, lat = (table.number(role, "any" if table.source.crs else "small") for role in POSITION)
    # Exports write 0, 0 for a position that nobody recorded; the spot itself is open sea.
    is_unrecorded = f"{lon} = 0 and {lat} = 0"
    table.raw.note_rows(
        table.label,
        "positions at 0, 0, read as missing",
        f"select {_row_name(table)} from {table.view} where {is_unrecorded}",
    )
    return f"case when not ({is_unrecorded}) then st_point({lon}, {lat}) end"


def _in_wgs84(table: Table, shape: str) -> str:
    declared = {part.crs for part in table.parts} - {None}
    if len(declared - set(_WGS84)) + bool(declared & set(_WGS84)) > 1 and not table.source.crs:
        raise InputError(f"The files of {table.label} differ in CRS. Save them all in one.")
    crs = table.source.crs or next(iter(declared), None)
    if crs is None or crs.upper() in _WGS84:
        return shape
    to_wgs84 = f"{literal(crs)}, 'OGC:CRS84', always_xy := true"
    try:
        table.raw.rows(f"select st_transform(st_point(0, 0), {to_wgs84})")
    except duckdb.Error:
        raise InputError(
            f"{table.label}: the CRS `{crs[:60]}` is unknown. Give one such as `crs: EPSG:2154`."
        ) from None
    return f"st_transform({shape}, {to_wgs84})::geometry"


def _check_degrees(table: Table, shape: str) -> None:
    outside = table.raw.rows(f"""
        select name, greatest(abs(st_xmin(shape)), abs(st_xmax(shape))) as x,
            greatest(abs(st_ymin(shape)), abs(st_ymax(shape))) as y
        from (select {_row_name(table)} as name, {shape} as shape from {table.view})
        where x > 360 or y > 90
        order by all limit 1""")
    if not outside:
        return
    name, x, y = outside[0]
    if x <= 90 and y <= 180:
        raise InputError(
            f"{table.label}: `{name}` reaches latitude {y:g}, so latitude and longitude look "
            "swapped. Put longitude first, or exchange `lon` and `lat` under `columns`."
        )
    raise InputError(
        f"{table.label}: `{name}` lies at {x:.7g}, {y:.7g}, which are not degrees. If the "
        "coordinates are projected, name their CRS, such as `crs: EPSG:2154`."
    )


def _row_name(table: Table) -> str:
    names = [table.text(role) for role in ("name", "id", "label") if table.has(role)]
    return f"coalesce({', '.join([*names, literal('a row')])})"
