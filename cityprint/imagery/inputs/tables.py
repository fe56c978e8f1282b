"""The smaller inputs: attributes, polygons and prices."""

from cityprint.errors import InputError
from cityprint.imagery.study import Imagery, NumericSource
from cityprint.quoting import literal
from cityprint.sources.geometry import POSITION, has_geometry, points, polygons
from cityprint.sources.headers import fold
from cityprint.sources.source import Source
from cityprint.sources.table import Table
from cityprint.warehouse.raw import Raw

# Row numbers, as pandas saves them. In a table sorted by city they would give the city away.
_INDEX_HEADERS = ("Unnamed: 0", "__index_level_0__")


def spoken_for(imagery: Imagery, source: Source) -> list[str]:
    """Headers that say where an image is or what it costs, and so nothing of how it looks."""
    headers = [*_INDEX_HEADERS, *imagery.images.columns.values()]
    if imagery.prices and imagery.prices.path == source.path:
        headers += ["price", "area", "type", "image_id", *imagery.prices.columns.values()]
    return headers


def measurements(imagery: Imagery, source: NumericSource, raw: Raw) -> tuple[Table, list[str]]:
    """A table of numbers about images, and the headers that hold them."""
    places = (*POSITION, "city", "neighbourhood", "file")
    table = Table(raw, source, ["id"], places, keep_others=True)
    taken = {fold(header) for header in spoken_for(imagery, source)}
    return table, [h for h in table.numeric_others(source.exclude) if fold(h) not in taken]


def count_repeats(raw: Raw, table: str, content: str, label: str) -> list[str]:
    """The ids that occur twice with the same `content`. Any that differ in it are refused."""
    repeated = raw.rows(f"""
        select image_id, count(*) - 1 from raw.{table} where image_id is not null
        group by 1 having count(*) > 1 order by 1""")
    ids = [image for image, _ in repeated]
    if ids and (
        clash := raw.value(
            f"""select image_id from raw.{table} where image_id in (select unnest(?))
            group by 1 having count(distinct {content}) > 1 order by 1 limit 1""",
            [ids],
        )
    ):
        raise InputError(
            f"{label} gives the id `{clash}` to rows that differ. Give each image its own id, "
            "or name another column with `columns: {id: HEADER}`."
        )
    raw.note(label, "repeated rows, counted once", sum(n for _, n in repeated), min(ids or [""]))
    return ids


def load_attributes(imagery: Imagery, source: NumericSource, raw: Raw) -> None:
    table, headers = measurements(imagery, source, raw)
    if not headers:
        raise InputError(f"{source.label} has no column of numbers to take as an attribute.")
    count = raw.insert(
        "imagery_attributes",
        f"""select
            {table.id("id")} as image_id,
            [{", ".join(map(literal, headers))}] as attributes,
            {table.number_list(headers)} as "values"
        from {table.view}""",
    )
    _require_rows(count, source)
    count_repeats(raw, "imagery_attributes", '"values"', source.label)


def load_polygons(target: str, source: Source, raw: Raw) -> None:
    table = Table(raw, source, [], ["id", "name", *POSITION])
    if not table.has("id") and not table.has("name"):
        raise InputError(
            f"{source.label} has no column `id` or `name`. Name one with `columns: {{id: HEADER}}`."
        )
    area_id, name = table.id("id"), table.id("name")
    count = raw.insert(
        target,
        f"""select
            coalesce({area_id}, {name}) as area_id,
            coalesce({name}, {area_id}) as name,
            {polygons(table)} as geom
        from {table.view}""",
    )
    _require_rows(count, source)
    raw.note_rows(
        source.label,
        "areas with no name or no shape, set aside",
        f"select name from raw.{target} where name is null or geom is null",
    )


def load_prices(source: Source, raw: Raw) -> None:
    table = Table(raw, source, ["price"], [*POSITION, "image_id", "area", "type"])
    if not has_geometry(table) and not table.has("image_id"):
        raise InputError(
            f"{source.label} needs `lon` and `lat` columns, or an `image_id` column. "
            "Name them with `columns: {lon: HEADER, lat: HEADER}`."
        )
    count = raw.insert(
        "imagery_prices",
        f"""
        select * exclude (point), st_x(point) as lon, st_y(point) as lat
        from (
            select
                {table.number("price")} as price,
                {table.number("area") if table.has("area") else "null"} as area,
                {table.category("type")} as housing_type,
                {table.id("image_id")} as image_id,
                {points(table) if has_geometry(table) else "null::geometry"} as point
            from {table.view}
        )""",
    )
    _require_rows(count, source)


def _require_rows(count: int, source: Source) -> None:
    if not count:
        raise InputError(f"{source.label} has a header and no rows. Fill it, or leave it out.")
