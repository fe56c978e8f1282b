"""What `cityprint init` can tell from photos, or from a table of images, features or prices."""

import json
import re
from pathlib import Path

from cityprint.errors import InputError
from cityprint.imagery.inputs.images import loose_photos
from cityprint.sources.formats import GEOMETRY
from cityprint.sources.geometry import POSITION, has_geometry
from cityprint.sources.headers import fold
from cityprint.sources.source import Source
from cityprint.sources.table import Table
from cityprint.warehouse.raw import Raw

_HEADERS = {
    "id": r"((image|img|photo|pano) ?)?(id|key|uuid)",
    "file": r"((image|img|photo) ?)?(file|path|file ?name|file ?path)|image|photo",
    "city": r"city|town",
    "neighbourhood": r"neighbou?rhood|borough|district|ward|quarter",
    "price": r"(sale |sold |asking )?price( paid)?",
    "area": r"(floor |living )?area( m2| sqm| sqft)?|sqm|sqft",
    "type": r"((housing|property|home) )?type",
}
# Numbers that tell where or how a photo was taken, and not what it shows.
_NO_LOOK = r"heading|compass.*|pitch|easting|northing|x|y|year|month|.*\b(id|index|width|height)"
# More columns of numbers than this are features that have no names worth showing.
_MOST_ATTRIBUTES = 200
_OPTIONS = """\
# features: pretrained  # better than the built-in ones; needs the `vision` extra
# neighbourhoods: neighbourhoods.geojson  # polygons with an id or name; likewise `cities`"""


def describe(raw: Raw, path: Path) -> dict[str, str]:
    """The keys that this file can fill, or nothing if it is of another kind."""
    source = Source(path=(str(path),))
    if path.suffix.lower() == ".npy":
        return {"features": f"features: {_quoted(path)}  # one row per image, in the same order"}
    try:
        if loose_photos(source, raw):
            return {"images": f"images: {_quoted(path)}  # positions come from EXIF\n{_OPTIONS}"}
        table = Table(raw, source, [], POSITION, keep_others=True)
        numeric = table.numeric_others()
    except InputError:
        return {}
    found = {
        role: header
        for role, pattern in _HEADERS.items()
        for header in reversed(table.others)
        # Among segmentation classes, `path` is a footpath.
        if re.fullmatch(pattern, fold(header)) and not (role == "file" and header in numeric)
    }
    shapes = f"select max(st_dimension({table.value(GEOMETRY)})) from {table.view}"
    if table.has(GEOMETRY) and raw.value(shapes):
        return {}
    if "price" in found and "file" not in found and has_geometry(table):
        return _entry("prices", path, found, ("price", "area", "type"))
    return _images(table, path, found, [h for h in numeric if h not in found.values()])


def _images(table: Table, path: Path, found: dict[str, str], numeric: list[str]) -> dict[str, str]:
    excluded = [header for header in numeric if re.fullmatch(_NO_LOOK, fold(header))]
    count = len(numeric) - len(excluded)
    has_list = any(table.type(header).endswith("]") for header in table.others)
    if "file" in found:
        found.setdefault("id", found["file"])
    if "id" not in found:
        return {}
    keys = {}
    if has_list or count > _MOST_ATTRIBUTES:
        keys = _entry("features", path, found, ("id",), excluded)
    elif count > 1 and has_geometry(table) and "file" not in found:
        keys = _entry("attributes", path, found, ("id",), excluded)
    if has_geometry(table) and (keys or "file" in found):
        images = _entry("images", path, found, ("id", "file", "city", "neighbourhood"))["images"]
        keys = {"images": images + f"\n{_OPTIONS}" * ("file" in found)} | keys
    return keys


def _entry(
    key: str,
    path: Path,
    found: dict[str, str],
    roles: tuple[str, ...],
    excluded: list[str] | None = None,
) -> dict[str, str]:
    columns = {role: found[role] for role in roles if role in found}
    lines = [f"{key}:", f"path: {_quoted(path)}", f"columns: {_quoted(columns)}"]
    if excluded is not None:
        lines.append(f"exclude: {_quoted(excluded)}  # numbers that say nothing of the look")
    return {key: "\n  ".join(lines)}


def _quoted(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)
