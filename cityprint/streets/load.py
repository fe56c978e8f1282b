"""The steps that fill the streets tables of `raw`."""

from functools import partial

from cityprint.errors import InputError
from cityprint.quoting import literal
from cityprint.sources import geometry
from cityprint.sources.source import Source
from cityprint.sources.table import Table
from cityprint.streets import extracts, osm_files
from cityprint.streets.study import AdminLevels, Streets
from cityprint.warehouse.raw import Raw
from cityprint.warehouse.steps import Step, settings_step

_SETTINGS = {
    "street_graph_settings": ("network",),
    "street_fitting_settings": ("min_core_nodes", "outlier_times_median", "outlier_share"),
    "street_selection_settings": ("features", "redundancy", "max_correlation"),
    "street_projection_settings": ("isomap_neighbours",),
    "street_cluster_settings": ("sweep", "min_dunn", "max_k_share", "k", "permutations", "seed"),
}


def steps(streets: Streets) -> list[Step]:
    osm = streets.osm
    extract = Step("Reading the extract", extracts.TABLES, osm, partial(extracts.load, osm))
    found = [extract, _cities_step(streets, extract)]
    if source := streets.indicators:
        run = partial(_load_indicators, source)
        found.append(Step("Reading the indicators", ("street_indicator_values",), source, run))
    return found + [
        settings_step(table, {key: getattr(streets, key) for key in keys})
        for table, keys in _SETTINGS.items()
    ]


def _cities_step(streets: Streets, extract: Step) -> Step:
    cities, tables = streets.cities, ("street_city_settings", "street_polygons")
    if isinstance(cities, AdminLevels):
        run = partial(_store_levels, cities.admin_level, streets.osm.label)
        return Step("Finding the boundaries", tables, (cities, extract), run)
    if cities:
        return Step("Reading the boundaries", tables, cities, partial(_load_polygons, cities))
    return settings_step("street_city_settings", {"admin_levels": [], "is_whole_extract": True})


def _store_levels(levels: tuple[int, ...], extract: str, raw: Raw) -> None:
    present = dict(
        raw.rows("select admin_level, count(*) from raw.street_osm_boundaries group by 1")
    )
    if absent := [level for level in levels if level not in present]:
        cure = (
            f"Levels present (with their number of boundaries): {osm_files.listed(present)}."
            if present
            else "It has no boundaries at all: give `cities` a polygon file, or leave `cities` out."
        )
        raise InputError(f"{extract} has no boundary of admin_level {absent[0]}. {cure}")
    raw.insert_row("street_city_settings", {"admin_levels": levels, "is_whole_extract": False})


def _load_polygons(source: Source, raw: Raw) -> None:
    table = Table(raw, source, ["id"], ["name", "population", *geometry.POSITION])
    rows = raw.materialise(f"""
        select
            {table.id("id")} as city_id,
            {table.text("name")} as name,
            {table.number("population", "whole")} as population,
            {geometry.polygons(table)} as geom
        from {table.view}""")
    if nameless := raw.rows(f"select name from {rows} where city_id is null order by 1 limit 1"):
        raise InputError(
            f"{table.place('id')} is empty for `{nameless[0][0] or 'a polygon'}`. Give each an id."
        )
    _refuse_conflicts(table, "name", f"select city_id, name from {rows}")
    _refuse_conflicts(table, "population", f"select city_id, population from {rows}")
    has_land = "coalesce(st_area(geom), 0) > 0"
    raw.note_rows(
        table.label,
        "cities without a shape, left out",
        f"select coalesce(name, city_id) from {rows} where not {has_land}",
    )
    raw.note_rows(
        table.label,
        "cities given in several rows, merged",
        f"select city_id from {rows} where {has_land} group by 1 having count(*) > 1",
    )
    if not raw.insert("street_polygons", f"from {rows} where {has_land}"):
        raise InputError(f"{table.label} holds no polygons. Give a file of city boundaries.")
    raw.insert_row("street_city_settings", {"admin_levels": [], "is_whole_extract": False})


def _load_indicators(source: Source, raw: Raw) -> None:
    table = Table(raw, source, ["id", "population"], keep_others=True)
    others = table.numeric_others()
    names = ["population", *others]
    values = [table.number("population", "whole"), *map(table.number, others)]
    rows = raw.materialise(f"""
        select
            {table.id("id")} as id,
            unnest([{", ".join(map(literal, names))}]) as indicator,
            unnest([{", ".join(values)}]) as value
        from {table.view}""")
    populations = f"select id, value from {rows} where indicator = 'population'"
    raw.note_rows(
        table.label,
        "rows without an id, left out",
        f"select value from ({populations}) where id is null",
    )
    raw.note_rows(
        table.label,
        "ids given twice with the same values, counted once",
        f"select id from ({populations}) where id is not null group by 1 having count(*) > 1",
    )
    # Statistical offices write -1 or -999 for a figure that they withhold.
    is_withheld = "indicator = 'population' and value < 0"
    raw.note_rows(
        table.label,
        "negative populations, read as missing",
        f"select id from {rows} where {is_withheld}",
    )
    for name in names:
        _refuse_conflicts(
            table, name, f"select id, value from {rows} where indicator = {literal(name)}"
        )
    kept = f"""
        select id, indicator, max(value) filter (not ({is_withheld})) as value
        from {rows} where id is not null group by all"""
    if not raw.insert("street_indicator_values", kept):
        raise InputError(f"{table.label} has no row with an id. Give one row per city.")


def _refuse_conflicts(table: Table, column: str, ids_and_values: str) -> None:
    conflicts = table.raw.rows(f"""
        select id, min(value), max(value) from ({ids_and_values}) t(id, value)
        where id is not null group by id having min(value) < max(value) order by id limit 1""")
    if conflicts:
        city, first, second = conflicts[0]
        raise InputError(
            f"{table.place(column)} gives the id `{city}` both `{first}` and `{second}`. "
            "Keep one row per city."
        )
