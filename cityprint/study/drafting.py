"""Writing a first study file from what the user's data files tell."""

import json
import textwrap
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from cityprint.errors import InputError
from cityprint.warehouse.connection import connect
from cityprint.warehouse.raw import Raw

_HEAD = """\
# A cityprint study. Paths are relative to this file, and every lens is optional.
name: {name}
"""

# In the order that files are offered to the lenses: the surest signs come first.
_TEMPLATES = {
    "streets": """\
osm: region.osm.pbf
cities: {admin_level: 8}  # or a polygon file; leave out to treat the extract as one city""",
    "rail": """\
my_network:
  gtfs: feed.zip""",
    "attendance": """\
counts:
  path: counts.csv
  columns: {zone: ZONE_HEADER, time: TIME_HEADER, count: COUNT_HEADER}""",
    "imagery": "images: photos/  # with EXIF positions, or a table with id, lon, lat and file",
}


def draft_study(files: Sequence[Path]) -> str:
    sections: dict[str, dict[str, str]] = {lens: {} for lens in _TEMPLATES}
    unplaced = []
    for path in files:
        lens, keys = _describe(path)
        if lens is None or sections[lens].keys() & keys.keys():
            unplaced.append(path)
        else:
            sections[lens] |= keys

    parts = [_HEAD.format(name=json.dumps(Path.cwd().name or "My study", ensure_ascii=False))]
    for lens in sorted(sections, key=lambda lens: not sections[lens]):
        lines = "\n".join(text.rstrip("\n") for text in sections[lens].values())
        section = f"{lens}:\n{textwrap.indent(lines or _TEMPLATES[lens], '  ')}\n"
        parts.append(section if lines else textwrap.indent(section, "# "))
    if unplaced:
        names = "".join(f"#   {json.dumps(str(path), ensure_ascii=False)}\n" for path in unplaced)
        parts.append(f"# These files are not used yet. Add each under its key above:\n{names}")
    return "\n".join(parts)


def _describe(path: Path) -> tuple[str | None, dict[str, str]]:
    if not path.exists():
        raise InputError(f"There is no file or folder {path}.")
    for lens in _TEMPLATES:
        with connect() as con, Raw.session(con) as raw:
            if keys := import_module(f"cityprint.{lens}.describe").describe(raw, path):
                return lens, keys
    return None, {}
