"""What `cityprint init` can tell from an extract, a file of boundaries or a table of people."""

import json
import re
from pathlib import Path

from cityprint.errors import InputError
from cityprint.quoting import identifier
from cityprint.sources.formats import GEOMETRY
from cityprint.sources.headers import fold
from cityprint.sources.source import Source
from cityprint.sources.table import Table
from cityprint.streets import osm_files
from cityprint.warehouse.raw import Raw

_EXTRACT = re.compile(r".*\.(pbf|osm)(\.(gz|bz2|zip))?", re.IGNORECASE)
_MUNICIPAL = 8
_ENOUGH_TO_COMPARE = 3

# The headers that statistical offices give each role, without spaces or punctuation; best first.
_HEADERS = {
    "id": ("id", "(city|town|mun|commune|lau).*(id|code)", "geoid|(cd|cod).*", ".*(id|code)"),
    "name": ("name", "(nom|nm|city|town|mun).*(?<!id)(?<!code)", ".*name"),
    "population": ("population", ".*(population|residents|inhabitants).*|pop(total)?\\d*"),
}


def describe(raw: Raw, path: Path) -> dict[str, str]:
    """The study's keys for this file, or nothing if it is of another kind."""
    if path.is_dir():
        return {}
    if _EXTRACT.fullmatch(path.name):
        return {"osm": f"osm: {_quoted(path)}", "cities?": _levels(raw, path)}
    try:
        table = Table(raw, Source(path=(str(path),)), [], keep_others=True)
    except InputError:
        return {}
    columns = _guessed_columns(table.others)
    if table.has(GEOMETRY):
        columns.setdefault("id", columns.get("name", "ID_HEADER"))
        lowest = raw.value(f"select min(st_dimension({identifier(GEOMETRY)})) from {table.view}")
        return _source("cities", path, columns) if lowest == 2 else {}
    columns.pop("name", None)
    return _source("indicators", path, columns) if len(columns) == 2 else {}


def _levels(raw: Raw, path: Path) -> str:
    """The municipal level where the extract has it, and otherwise the one with most boundaries."""
    objects = osm_files.scan(osm_files.as_pbf([path], raw.scratch))
    with osm_files.readable(path.name):
        members = raw.materialise(f"""
            select {osm_files.ADMIN_LEVEL} as admin_level, id, unnest({osm_files.OUTLINE}) as way_id
            from {objects} where {osm_files.IS_BOUNDARY} and admin_level is not null""")
        whole = dict(
            raw.rows(f"""
                select admin_level, count(*) from (
                    select admin_level from {members} as members
                    left join (select id from {objects} where {osm_files.is_a("way")}) as ways
                        on members.way_id = ways.id
                    group by admin_level, members.id having count(ways.id) = count(*)
                ) group by admin_level""")
        )
    usable = [level for level, count in whole.items() if count >= _ENOUGH_TO_COMPARE]
    if not usable:
        return "# cities: towns.gpkg  # too few whole boundaries, so the extract is one city"
    level = max(usable, key=lambda level: (level == _MUNICIPAL, whole[level], level))
    return f"cities:\n  admin_level: {level}  # levels (boundaries): {osm_files.listed(whole)}"


def _guessed_columns(headers: list[str]) -> dict[str, str]:
    bare = {header: re.sub(r"\W", "", fold(header)) for header in headers}
    return {
        role: header
        for role, patterns in _HEADERS.items()
        for pattern in reversed(patterns)
        for header in reversed(headers)
        if re.fullmatch(pattern, bare[header])
    }


def _source(key: str, path: Path, columns: dict[str, str]) -> dict[str, str]:
    return {key: f"{key}:\n  path: {_quoted(path)}\n  columns: {_quoted(columns)}"}


def _quoted(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)
