"""Reading OpenStreetMap extracts: the highways, the boundaries and the nodes that they use."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import mkdtemp

import duckdb

from cityprint.errors import InputError
from cityprint.quoting import literal
from cityprint.sources.archives import unpack
from cityprint.sources.source import Source
from cityprint.warehouse.raw import Raw

TABLES = ("street_osm_ways", "street_osm_nodes", "street_osm_boundaries")

IS_BOUNDARY = "kind = 'relation' and tags['boundary'] = 'administrative'"
ADMIN_LEVEL = "try_cast(tags['admin_level'] as integer)"


def _members(kind: str, condition: str = "true") -> str:
    return f"""[
        member[1] for member in list_zip(refs, ref_types, ref_roles)
        if member[2] = '{kind}' and {condition}]"""


OUTLINE = _members("way", "coalesce(member[3], '') in ('outer', 'inner', '', 'exclave', 'enclave')")


def load(source: Source, raw: Raw) -> None:
    """Nodes wait for a second scan, so that only those in use are ever held."""
    objects = scan(source.files(), raw.scratch)
    with readable(source.label):
        _load_ways_and_boundaries(raw, objects)
        _load_nodes(raw, objects)
    has_highways = raw.value("select true from raw.street_osm_ways where tags is not null limit 1")
    if not (has_highways and raw.value("select count(*) from raw.street_osm_nodes")):
        raise InputError(
            f"{source.label} holds no streets: no way has a `highway` tag and its nodes. "
            "If the file is cut short, fetch it again."
        )
    # Extracts may trim an object at their edge, so its longest copy is kept.
    _drop_repeats(raw, source, "street_osm_ways", "way_id", "len(node_ids) desc, node_ids, tags")
    _drop_repeats(raw, source, "street_osm_nodes", "node_id", "lon_e7, lat_e7, population")
    _drop_repeats(
        raw, source, "street_osm_boundaries", "relation_id", "len(way_ids) desc, name, population"
    )


def scan(paths: Sequence[Path], scratch: Path) -> str:
    """A subquery over every object in these files."""
    files = [_as_pbf(file, scratch) for path in paths for file in unpack(path, scratch)]
    if not files:
        raise InputError(f"{paths[0].name} holds no files.")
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


def _as_pbf(path: Path, scratch: Path) -> Path:
    """DuckDB reads PBF only. The content decides, as downloads often lose their suffix."""
    with path.open("rb") as file:
        if b"\x09OSMHeader" in file.read(16):
            return path

    import osmium

    converted = Path(mkdtemp(dir=scratch)) / "converted.osm.pbf"
    options = "pbf,add_metadata=false,pbf_compression_level=1"
    with readable(path.name), osmium.SimpleWriter(osmium.io.File(converted, options)) as writer:
        osmium.apply(osmium.io.Reader(osmium.io.File(path, "osm")), writer)
    return converted


def _load_ways_and_boundaries(raw: Raw, objects: str) -> None:
    # Any way may outline a boundary, but only a highway's tags matter.
    found = raw.materialise(f"""
        select kind, id, refs, ref_types, ref_roles,
            case when kind = 'relation' or tags['highway'] is not null then tags end as tags
        from {objects}
        where kind = 'way' or ({IS_BOUNDARY})""")
    raw.insert(
        "street_osm_boundaries",
        f"""
        select
            id as relation_id,
            {ADMIN_LEVEL} as admin_level,
            as_text(tags['name']) as name,
            tags['population'] as population,
            {OUTLINE} as way_ids,
            {_members("node", "member[3] = 'label'")}[1] as label_node,
            {_members("node", "member[3] = 'admin_centre'")}[1] as centre_node
        from {found}
        where kind = 'relation' and admin_level is not null""",
    )
    raw.insert(
        "street_osm_ways",
        f"""
        select id as way_id, tags, refs as node_ids from {found}
        where kind = 'way'
            and (tags is not null or id in (select unnest(way_ids) from raw.street_osm_boundaries))
        """,
    )
    raw.con.execute(f"drop table {found}")


def _load_nodes(raw: Raw, objects: str) -> None:
    # OpenStreetMap keeps seven decimals, so whole units lose nothing, and pack far tighter.
    raw.insert(
        "street_osm_nodes",
        f"""
        select
            id as node_id,
            (lon * 1e7)::integer as lon_e7,
            (lat * 1e7)::integer as lat_e7,
            tags['population'] as population,
            case when population is not null then as_text(tags['name']) end as name
        from {objects} as objects
        semi join (
            select unnest(node_ids) as node_id from raw.street_osm_ways
            union all
            select unnest([label_node, centre_node]) from raw.street_osm_boundaries
        ) as used on objects.id = used.node_id
        where kind = 'node' and abs(lon) <= 180 and abs(lat) <= 90""",
    )


def _drop_repeats(raw: Raw, source: Source, table: str, key: str, preference: str) -> None:
    repeats = raw.value(f"select count(*) - count(distinct {key}) from raw.{table}")
    if repeats:
        raw.note(source.label, "objects given more than once, counted once", repeats)
        raw.con.execute(f"""
            delete from raw.{table} where rowid in (
                select rowid from raw.{table}
                qualify row_number() over (partition by {key} order by {preference}) > 1)""")
