"""Unpacking .zip, .gz and .bz2 files, within a limit."""

import bz2
import gzip
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from cityprint.errors import InputError

# Real tables and OSM XML pack 5 to 30 times; only a crafted archive comes near 200.
MAX_RATIO = 200
ALWAYS_ALLOWED_BYTES = 250 * 10**6
MAX_UNPACKED_BYTES = 100 * 10**9

_CHUNK_BYTES = 1 << 22
_OPENERS: dict[str, Any] = {".gz": gzip.open, ".bz2": bz2.open}


def unpack(path: Path, scratch: Path) -> list[Path]:
    """The files in an archive or folder, however nested; any other file stands for itself."""
    suffix = path.suffix.lower()
    if path.is_dir():
        return [file for inner in _visible_files(path) for file in unpack(inner, scratch)]
    if suffix != ".zip" and suffix not in _OPENERS:
        return [path]
    folder = Path(tempfile.mkdtemp(dir=scratch))
    with _readable(path):
        if suffix == ".zip":
            check_zip(path)
            with zipfile.ZipFile(path) as archive:
                archive.extractall(folder)
        else:
            with _OPENERS[suffix](path, "rb") as packed, (folder / path.stem).open("wb") as plain:
                while chunk := packed.read(_CHUNK_BYTES):
                    _check_size(path, plain.tell() + len(chunk))
                    plain.write(chunk)
    return _visible_files(folder)


def check_zip(path: Path) -> None:
    """Refuse by the declared sizes, which zipfile never reads past."""
    with _readable(path), zipfile.ZipFile(path) as archive:
        _check_size(path, sum(member.file_size for member in archive.infolist()))


def _check_size(path: Path, unpacked: int) -> None:
    limit = min(max(MAX_RATIO * path.stat().st_size, ALWAYS_ALLOWED_BYTES), MAX_UNPACKED_BYTES)
    if unpacked > limit:
        raise InputError(
            f"{path.name} unpacks to over {limit / 1e6:,.0f} MB, the limit for an archive of its "
            "size. If you trust it, unpack it yourself and give the unpacked file."
        )


def _visible_files(folder: Path) -> list[Path]:
    # macOS and Office leave hidden companions beside the files that people mean.
    return sorted(
        file
        for file in folder.rglob("*")
        if file.is_file()
        and not any(p.startswith((".", "__MACOSX", "~$")) for p in file.relative_to(folder).parts)
    )


@contextmanager
def _readable(path: Path) -> Iterator[None]:
    try:
        yield
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, OSError) as error:
        # The decompressors raise OSError too, but only the system's own carries a number.
        if isinstance(error, OSError) and error.errno:
            raise
        raise InputError(
            f"{path.name} cannot be unpacked ({error}). It may be cut short: fetch it again."
        ) from None
