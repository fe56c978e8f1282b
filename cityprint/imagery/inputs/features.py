"""The features: supplied in a file, or made from the photos by colour rules or a network."""

from pathlib import Path
from typing import TYPE_CHECKING

from cityprint.errors import InputError
from cityprint.imagery.inputs.images import photos_by_id
from cityprint.imagery.inputs.tables import count_repeats, measurements
from cityprint.imagery.study import Imagery, NumericSource
from cityprint.sources.table import Table
from cityprint.warehouse.raw import Raw

if TYPE_CHECKING:
    from cityprint.imagery.photos.network import Network

MAX_WIDTH = 8192

_VALUES_PER_BATCH = 1 << 23


def load_default(imagery: Imagery, raw: Raw) -> None:
    """Built-in features lie beside the photos' attributes; SQL assembles those from attributes."""
    has_photos = _has_photos(raw)
    kind = imagery.features or ("builtin" if has_photos else "attributes")
    if kind == "builtin":
        _require_photos(imagery, raw)
        raw.insert("imagery_features", "select image_id, features from raw.imagery_photos")
    elif not has_photos and not imagery.attributes:
        if imagery.features:
            raise InputError("`features: attributes` needs `imagery.attributes`, or photos.")
        kind = "none"
    _record(kind, kind, raw)


def load_pretrained(imagery: Imagery, network: "Network", raw: Raw) -> None:
    from cityprint.imagery.inputs.photos import insert_extracted

    _require_photos(imagery, raw)
    paths = photos_by_id(imagery.images, raw)
    readable = raw.rows("select image_id from raw.imagery_photos order by 1")
    photos = {image: paths[image] for (image,) in readable}
    insert_extracted("imagery_features", network, photos, imagery.images.label, raw)
    _set_aside_unusable(network.name, raw)
    _record("pretrained", network.name, raw)


def load_supplied(imagery: Imagery, source: NumericSource, raw: Raw) -> None:
    if source.path and all(file.suffix.lower() == ".npy" for file in source.files()):
        _insert_arrays(source.files(), source.label, raw)
    else:
        table, headers = measurements(imagery, source, raw)
        vector = f"try_cast({_vector(table, headers, raw)} as float[])"
        raw.insert(
            "imagery_features",
            f"select {table.id('id')} as image_id, {vector} as features from {table.view}",
        )
    _set_aside_unusable(source.label, raw)
    if repeated := count_repeats(raw, "imagery_features", "features", source.label):
        raw.con.execute(
            """delete from raw.imagery_features where image_id in (select unnest(?))
            and rowid not in (select min(rowid) from raw.imagery_features group by image_id)""",
            [repeated],
        )
    _record("supplied", source.label, raw)


def _has_photos(raw: Raw) -> bool:
    return bool(raw.value("select count(*) from raw.imagery_photos"))


def _require_photos(imagery: Imagery, raw: Raw) -> None:
    if not _has_photos(raw):
        raise InputError(
            f"These features are made from photos, and {imagery.images.label} names none. Add a "
            "`file` column, or name it with `columns: {file: HEADER}`."
        )


def _record(kind: str, name: str, raw: Raw) -> None:
    raw.insert_row("imagery_feature_origin", {"kind": kind, "name": name})


def _vector(table: Table, headers: list[str], raw: Raw) -> str:
    """SQL for a row's features: its one list column, or else its numeric columns."""
    lists = {}
    for header in table.others:
        value = table.value(header)
        if header in table.source.exclude:  # type: ignore[attr-defined]
            continue
        if table.type(header).endswith("]") and not table.type(header).startswith("VARCHAR"):
            lists[header] = value
        elif table.type(header) == "VARCHAR" and header not in headers:
            first = raw.value(f"select trim({value}) from {table.view} where {value} <> '' limit 1")
            if first and first.startswith("["):
                # JSON parts the numbers with commas, and numpy with spaces.
                lists[header] = rf"regexp_extract_all({value}, '[^\[\],;\s]+')"
    if len(lists) > 1:
        raise InputError(
            f"{table.label} has several list columns: {', '.join(lists)}. "
            "Name all but one under `exclude`."
        )
    if lists:
        return lists.popitem()[1]
    if not headers:
        raise InputError(f"{table.label} has neither a list column nor columns of numbers.")
    _check_width(len(headers), table.label)
    # By name, so that the order of the columns in the file changes nothing.
    return table.number_list(sorted(headers))


def _insert_arrays(files: list[Path], label: str, raw: Raw) -> None:
    import numpy as np
    import pyarrow as pa

    from cityprint.arrays import to_lists

    try:
        arrays = [np.lib.format.open_memmap(file, "r") for file in files]
    except ValueError as error:
        raise InputError(f"{label} is not an array that numpy saved whole: {error}") from None
    if any(array.ndim != 2 or array.dtype.kind not in "fiub" for array in arrays):
        raise InputError(f"{label} must hold numbers, in one row per image.")
    ids = [
        image for (image,) in raw.rows("select image_id from raw.imagery_images order by position")
    ]
    if (count := sum(map(len, arrays))) != len(ids):
        raise InputError(
            f"{label} has {count:,} rows for {len(ids):,} images. It needs one for each row of "
            "the images table, in the same order."
        )
    done = 0
    for array in arrays:
        _check_width(array.shape[1], label)
        step = _VALUES_PER_BATCH // max(array.shape[1], 1)
        for start in range(0, len(array), step):
            with np.errstate(over="ignore"):
                batch = np.asarray(array[start : start + step], np.float32)
            named = pa.array(ids[done : done + len(batch)], pa.string())
            raw.con.register("batch", pa.table({"image_id": named, "features": to_lists(batch)}))
            done += raw.insert("imagery_features", "from batch")


def _check_width(width: int, label: str) -> None:
    if width > MAX_WIDTH:
        raise InputError(
            f"{label} has {width:,} features an image, and the limit is {MAX_WIDTH:,}. "
            "Pool or project them first."
        )


def _set_aside_unusable(label: str, raw: Raw) -> None:
    shapes = raw.materialise("""
        select rowid as row_id, image_id, coalesce(len(features), 0) as width,
            (list_count(features) = width and isfinite(list_sum(features))) is true as is_finite
        from raw.imagery_features""")
    width = raw.value(f"""
        select width from {shapes} where is_finite group by 1 order by count(*) desc, 1 desc""")
    if width is None:
        raise InputError(
            f"No row of {label} has a finite number for every feature. "
            "Name any column that is empty, or is no feature, under `exclude`."
        )
    _check_width(width, label)
    flaws = {
        "features with no id, set aside": "image_id is null",
        "features of another length than most, set aside": f"width <> {width}",
        "features that are not all finite, set aside": f"width = {width} and not is_finite",
    }
    for problem, condition in flaws.items():
        raw.note_rows(label, problem, f"select image_id from {shapes} where {condition}")
    raw.con.execute(f"""
        delete from raw.imagery_features
        where rowid in (select row_id from {shapes} where {" or ".join(flaws.values())})""")
