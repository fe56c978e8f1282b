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
    described = {path: _describe(path, list(_TEMPLATES)) for path in files}
    has_extract = any("osm" in keys for _, keys in described.values())
    for path, (lens, keys) in described.items():
        if lens == "streets" and not has_extract:
            lens, keys = _describe(path, [other for other in _TEMPLATES if other != lens])
        if lens is None or sections[lens].keys() & keys.keys():
            unplaced.append(path)
        else:
            sections[lens] |= keys

    parts = [_HEAD.format(name=json.dumps(Path.cwd().name or "My study", ensure_ascii=False))]
    for lens in sorted(sections, key=lambda lens: not sections[lens]):
        # A key that ends in ? is a guess, which gives way to a file that is meant for it.
        keys = sections[lens]
        kept = [text for key, text in keys.items() if key[-1] != "?" or key[:-1] not in keys]
        lines = "\n".join(text.rstrip("\n") for text in kept)
        section = f"{lens}:\n{textwrap.indent(lines or _TEMPLATES[lens], '  ')}\n"
        parts.append(section if lines else textwrap.indent(section, "# "))
    if unplaced:
        names = "".join(f"#   {json.dumps(str(path), ensure_ascii=False)}\n" for path in unplaced)
        parts.append(f"# These files are not used yet. Add each under its key above:\n{names}")
    return "\n".join(parts)


def _describe(path: Path, lenses: Sequence[str]) -> tuple[str | None, dict[str, str]]:
    if not path.exists():
        raise InputError(f"There is no file or folder {path}.")
    for lens in lenses:
        with connect() as con, Raw.session(con) as raw:
            if keys := import_module(f"cityprint.{lens}.describe").describe(raw, path):
                return lens, keys
    return None, {}
