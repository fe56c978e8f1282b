"""The images: a table that may name a photo for each row, or photos with EXIF positions."""

import json
import os
from collections import defaultdict
from pathlib import Path

from cityprint.errors import InputError
from cityprint.imagery.inputs.tables import count_repeats
from cityprint.imagery.study import Imagery
from cityprint.sources.archives import unpack
from cityprint.sources.geometry import POSITION, points
from cityprint.sources.source import Source
from cityprint.sources.table import Table
from cityprint.warehouse.raw import Raw

# HEIC is listed so that such photos are counted as unreadable, and not passed over.
PHOTO_SUFFIXES = {".jpg", ".jpeg", ".png", ".webp", ".tif", ".tiff", ".bmp", ".avif", ".heic"}
# The tree's time grows with the square of this.
MAX_IMAGES = 1_000_000

_ROLES = (*POSITION, "city", "neighbourhood", "file")


def load(imagery: Imagery, raw: Raw) -> None:
    source = imagery.images
    if photos := loose_photos(source, raw):
        _insert_positions(photos, raw)
    else:
        for folder, table in _tables(source, raw):
            _insert_rows(table, raw)
            photos |= _photos_of(table, folder, raw)
    count, located = raw.rows("select count(*), count(lon) from raw.imagery_images")[0]
    if count > MAX_IMAGES:
        raise InputError(
            f"{source.label} holds {count:,} images, and the limit is {MAX_IMAGES:,}. "
            "Take a sample of them, or split the study."
        )
    if not located:
        raise InputError(
            f"No image of {source.label} has a position. Give a table with `id`, `lon`, `lat` "
            "and `file` columns, or photos whose EXIF holds a GPS position."
        )
    count_repeats(raw, "imagery_images", "(lon, lat, city, neighbourhood, file)", source.label)
    wanted = raw.rows("select distinct image_id from raw.imagery_images where lon is not null")
    if photos := {image: photos[image] for (image,) in wanted if image in photos}:
        from cityprint.imagery.inputs.photos import insert_photos

        insert_photos(imagery, photos, raw)


def photos_by_id(source: Source, raw: Raw) -> dict[str, Path]:
    return loose_photos(source, raw) or _named(source, raw)


def named_photos(source: Source, raw: Raw) -> object:
    """The photos' part in a step's inputs. Those in a folder count with the folder."""
    if loose := loose_photos(source, raw):
        return list(loose)
    return sorted(_named(source, raw).items())


def loose_photos(source: Source, raw: Raw) -> dict[str, Path]:
    """The photos in a folder, archive or glob, each under its path below what they share."""
    files = [file for path in source.files() for file in unpack(path, raw.scratch)]
    photos = [file for file in files if file.suffix.lower() in PHOTO_SUFFIXES]
    if not photos:
        return {}
    root = os.path.commonpath([photo.parent for photo in photos])
    return {photo.relative_to(root).as_posix(): photo for photo in photos}


def _named(source: Source, raw: Raw) -> dict[str, Path]:
    photos: dict[str, Path] = {}
    for folder, table in _tables(source, raw):
        photos |= _photos_of(table, folder, raw)
    return photos


def _tables(source: Source, raw: Raw) -> list[tuple[Path, Table]]:
    """One table for each folder that the source has files in, as `file` starts from there."""
    folders = defaultdict(list)
    for path in source.files():
        folders[path if path.is_dir() else path.parent].append(str(path))
    if len(folders) < 2:
        return [(next(iter(folders), source.folder), Table(raw, source, ["id"], _ROLES))]
    return [
        (folder, Table(raw, Source.model_validate(dict(source) | {"path": paths}), ["id"], _ROLES))
        for folder, paths in folders.items()
    ]


def _photos_of(table: Table, folder: Path, raw: Raw) -> dict[str, Path]:
    # Names on disk are not normalised as other text is; a table from Windows has backslashes.
    name = f"replace(trim({table.value('file')}::varchar), '\\', '/')"
    rows = raw.rows(f"""
        select * from (select {table.id("id")} as image_id, {name} as file from {table.view})
        where image_id is not null and file <> ''""")
    return {image: folder / file for image, file in rows}


def _insert_rows(table: Table, raw: Raw) -> None:
    raw.insert(
        "imagery_images",
        f"""
        select * exclude (point), st_x(point) as lon, st_y(point) as lat
        from (
            select
                (select count(*) from raw.imagery_images) + row_number() over () as position,
                {table.id("id")} as image_id,
                {table.category("city")} as city,
                {table.category("neighbourhood")} as neighbourhood,
                {table.text("file")} as file,
                {points(table)} as point
            from {table.view}
        )""",
    )


def _insert_positions(photos: dict[str, Path], raw: Raw) -> None:
    from cityprint.imagery.photos.decoding import position

    rows = [
        {"position": number, "image_id": image, "file": image} | position(path)
        for number, (image, path) in enumerate(sorted(photos.items()), 1)
    ]
    shape = {"position": "bigint", "image_id": "text", "file": "text"}
    raw.insert(
        "imagery_images",
        "select unnest(from_json($rows, $shape), recursive := true)",
        {
            "rows": json.dumps(rows),
            "shape": json.dumps([shape | dict.fromkeys(POSITION, "double")]),
        },
    )
