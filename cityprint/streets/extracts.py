"""Loading OpenStreetMap extracts: the highways, the boundaries, and where their nodes lie."""

import pyarrow as pa

from cityprint.errors import InputError
from cityprint.sources.source import Source
from cityprint.streets import osm_files
from cityprint.streets.osm_files import ADMIN_LEVEL, IS_BOUNDARY, OUTLINE, is_a, members
from cityprint.streets.positions import NodePositions
from cityprint.warehouse.raw import Raw

TABLES = ("street_osm_ways", "street_osm_lines", "street_osm_places", "street_osm_boundaries")

# A larger extract is scanned again for its nodes, so that only those in use are ever held.
HELD_WHOLE_BYTES = 50_000_000
WAYS_PER_BATCH = 500_000

_IS_PLACE = f"{is_a('node')} and map_contains(tags, 'population')"
_REPEATED = "objects given more than once, counted once"

# Each table's key, and which copy of an object it keeps. Extracts may trim one at their edge.
_PREFERENCES = {
    "street_osm_ways": ("way_id", "len(node_ids) desc, node_ids, tags"),
    "street_osm_boundaries": ("relation_id", "len(way_ids) desc, name, population"),
}


def load(source: Source, raw: Raw) -> None:
    files = osm_files.as_pbf(source.files(), raw.scratch)
    objects = osm_files.scan(files)
    # Every core stores rows at once only if their order may change.
    raw.con.execute("set session preserve_insertion_order = false")
    with osm_files.readable(source.label):
        if sum(file.stat().st_size for file in files) <= HELD_WHOLE_BYTES:
            objects = held = raw.materialise(f"from {objects}")
        else:
            held = raw.materialise(f"from {objects} where not {is_a('node')} or ({_IS_PLACE})")
        _load_boundaries(raw, held)
        _load_ways(raw, held)
        _load_places(raw, held)
        repeats = sum(_drop_repeats(raw, table) for table in _PREFERENCES)
        nodes = _used_nodes(raw, objects)
    has_highways = raw.value("select true from raw.street_osm_ways where 'highway' in tags limit 1")
    if not (has_highways and len(nodes)):
        raise InputError(
            f"{source.label} holds no streets: no way has a `highway` tag and its nodes. "
            "If the file is cut short, fetch it again."
        )
    positions = NodePositions(nodes)
    _load_lines(raw, positions)
    raw.note(source.label, _REPEATED, repeats + positions.repeats)


def _load_boundaries(raw: Raw, held: str) -> None:
    raw.insert(
        "street_osm_boundaries",
        f"""
        select
            id as relation_id,
            {ADMIN_LEVEL} as admin_level,
            as_text(tags['name']) as name,
            tags['population'] as population,
            {OUTLINE} as way_ids,
            {members("node", "member[3] = 'label'")}[1] as label_node,
            {members("node", "member[3] = 'admin_centre'")}[1] as centre_node
        from {held}
        where {IS_BOUNDARY} and admin_level is not null""",
    )


def _load_ways(raw: Raw, held: str) -> None:
    raw.insert(
        "street_osm_ways",
        f"""
        select id as way_id, tags, refs as node_ids from {held}
        where {is_a("way")} and (
            'highway' in tags or id in (select unnest(way_ids) from raw.street_osm_boundaries))""",
    )


def _load_places(raw: Raw, held: str) -> None:
    raw.insert(
        "street_osm_places",
        f"""
        select distinct on (id)
            id as node_id, tags['population'] as population, as_text(tags['name']) as name
        from {held}
        where {_IS_PLACE}
        order by node_id, population, name""",
    )


def _used_nodes(raw: Raw, objects: str) -> pa.Table:
    # OpenStreetMap keeps seven decimals, so whole units lose nothing, and pack far tighter.
    return raw.con.sql(f"""
        select id as node_id, (lon * 1e7)::integer as lon_e7, (lat * 1e7)::integer as lat_e7
        from {objects} as objects
        semi join (select unnest(node_ids) as node_id from raw.street_osm_ways) as used
            on objects.id = used.node_id
        where {is_a("node")} and abs(lon) <= 180 and abs(lat) <= 90""").to_arrow_table()


def _load_lines(raw: Raw, positions: NodePositions) -> None:
    ways = raw.con.sql("select way_id, node_ids from raw.street_osm_ways")
    for batch in ways.to_arrow_table(WAYS_PER_BATCH).to_batches():
        lines = {"way_id": batch["way_id"], "positions": positions.of(batch["node_ids"])}
        raw.con.register("lines", pa.table(lines))
        raw.insert("street_osm_lines", "from lines")


def _drop_repeats(raw: Raw, table: str) -> int:
    key, preference = _PREFERENCES[table]
    repeats = int(raw.value(f"select count(*) - count(distinct {key}) from raw.{table}"))
    if repeats:
        raw.con.execute(f"""
            delete from raw.{table} where rowid in (
                select rowid from raw.{table}
                qualify row_number() over (partition by {key} order by {preference}) > 1)""")
    return repeats
