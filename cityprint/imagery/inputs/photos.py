"""Storing what the photos yield, a batch at a time."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import pyarrow as pa

from cityprint.errors import InputError
from cityprint.imagery.photos import decoding, pixels
from cityprint.imagery.photos.extraction import Extractor, extract
from cityprint.imagery.study import Imagery, NumericSource
from cityprint.warehouse.raw import Raw

_ROWS_PER_INSERT = 4096


def insert_photos(imagery: Imagery, photos: dict[str, Path], raw: Raw) -> None:
    label = imagery.images.label
    present = {image: path for image, path in sorted(photos.items()) if path.is_file()}
    for path in present.values():
        decoding.check_size(path, imagery.max_megapixels)
    missing = sorted(photos.keys() - present.keys())
    raw.note(label, "photos not found, set aside", len(missing), min(missing, default=None))
    needs_none = isinstance(imagery.features, NumericSource) or imagery.features == "attributes"
    if not insert_extracted("imagery_photos", pixels.Pixels(), present, label, raw) + needs_none:
        raise InputError(
            f"None of the photos that {label} names can be read, such as {min(photos.values())}. "
            "Paths start from the table's folder; JPEG, PNG, WebP, TIFF, BMP and AVIF are read."
        )


def insert_extracted(
    table: str, extractor: Extractor, photos: dict[str, Path], label: str, raw: Raw
) -> int:
    """Returns how many of the photos could be read."""

    def readable() -> Iterator[tuple[str, bytes]]:
        for image, record in zip(photos, extract(extractor, list(photos.values())), strict=True):
            if record is None:
                raw.note(label, "photos that cannot be read, set aside", 1, image)
            else:
                yield image, record

    count, records = 0, readable()
    while batch := dict(islice(records, _ROWS_PER_INSERT)):
        columns = {"image_id": list(batch)} | extractor.columns(list(batch.values()))
        raw.con.register("extracted", pa.table(columns))
        count += raw.insert(table, "from extracted")
    return count
