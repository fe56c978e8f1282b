"""OpenStreetMap files as rows of DuckDB's `st_readosm`, and the SQL that picks among them."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import mkdtemp

import duckdb

from cityprint.errors import InputError
from cityprint.quoting import literal
from cityprint.sources.archives import unpack


def is_a(kind: str) -> str:
    """Compared with plain text, every row's kind would be turned into text first."""
    return f"kind = '{kind}'::enum('node', 'way', 'relation', 'changeset')"


def members(kind: str, condition: str) -> str:
    return f"""[
        member[1] for member in list_zip(refs, ref_types, ref_roles)
        if member[2] = '{kind}' and {condition}]"""


IS_BOUNDARY = f"{is_a('relation')} and tags['boundary'] = 'administrative'"
ADMIN_LEVEL = "try_cast(tags['admin_level'] as integer)"
OUTLINE = members("way", "coalesce(member[3], '') in ('outer', 'inner', '', 'exclave', 'enclave')")


def as_pbf(paths: Sequence[Path], scratch: Path) -> list[Path]:
    """These files unpacked, and converted where they are XML: DuckDB reads PBF only."""
    files = [_converted(file, scratch) for path in paths for file in unpack(path, scratch)]
    if not files:
        raise InputError(f"{paths[0].name} holds no files.")
    return files


def scan(files: Sequence[Path]) -> str:
    """A subquery over every object in these PBF files."""
    return "(" + " union all ".join(f"from st_readosm({literal(file)})" for file in files) + ")"


def listed(boundaries_by_level: Mapping[int, int]) -> str:
    return ", ".join(f"{level} ({count})" for level, count in sorted(boundaries_by_level.items()))


@contextmanager
def readable(name: str) -> Iterator[None]:
    try:
        yield
    except (duckdb.ParserException, duckdb.InternalException, RuntimeError) as error:
        raise InputError(
            f"{name} cannot be read as OpenStreetMap PBF or XML "
            f"({str(error).splitlines()[0].removeprefix('Parser Error: ')}). "
            "It may be cut short: fetch it again."
        ) from None


def _converted(path: Path, scratch: Path) -> Path:
    """The content decides, as downloads often lose their suffix."""
    with path.open("rb") as file:
        if b"\x09OSMHeader" in file.read(16):
            return path

    import osmium

    converted = Path(mkdtemp(dir=scratch)) / "converted.osm.pbf"
    options = "pbf,add_metadata=false,pbf_compression_level=1"
    with readable(path.name), osmium.SimpleWriter(osmium.io.File(converted, options)) as writer:
        osmium.apply(osmium.io.Reader(osmium.io.File(path, "osm")), writer)
    return converted
