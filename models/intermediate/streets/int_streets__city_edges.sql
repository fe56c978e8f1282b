-- A city keeps the edges whose two ends lie inside it or on its boundary.
with

boundaries as (
    select
        boundaries.city_id,
        boundaries.geom,
        st_ymin(boundaries.geom) as south,
        greatest(floor(sqrt(st_npoints(boundaries.geom)) / 10), 1)::integer as band_count,
        (st_ymax(boundaries.geom) - south) / band_count as band_height
    from {{ ref('int_streets__boundaries') }} as boundaries
    cross join {{ source('streets', 'street_city_settings') }} as settings
    where not settings.is_whole_extract
),

-- Each test of a point reads the whole polygon, so a detailed one is cut into bands first.
bands as (
    select
        boundaries.city_id,
        st_collectionextract(st_intersection(boundaries.geom, st_makeenvelope(
            -180,
            boundaries.south + boundaries.band_height * band.number,
            180,
            boundaries.south + boundaries.band_height * (band.number + 1)
        )), 3) as geom
    from boundaries
    cross join lateral range(boundaries.band_count) as band (number)
),

junctions as (
    select
        *,
        st_point(lon, lat) as geom
    from {{ ref('int_streets__junctions') }}
),

-- A tenth of a millimetre keeps a node on the boundary from being lost to rounding.
city_nodes as (
    select distinct
        bands.city_id,
        junctions.node_id,
        junctions.lon,
        junctions.lat
    from junctions
    inner join bands on st_dwithin(junctions.geom, bands.geom, 1e-9)
    union all
    select
        'extract' as city_id,
        junctions.node_id,
        junctions.lon,
        junctions.lat
    from junctions
    cross join {{ source('streets', 'street_city_settings') }} as settings
    where settings.is_whole_extract
)

select
    tails.city_id,
    row_number() over (
        partition by tails.city_id
        order by
            edges.from_node, edges.to_node,
            edges.length_cm, edges.way_id, edges.piece_number, edges.is_reversed
    ) as edge_number,
    edge_number - rank() over (
        partition by tails.city_id order by edges.from_node, edges.to_node
    ) as parallel_key,
    edges.way_id,
    edges.piece_number,
    edges.is_reversed,
    edges.from_node,
    edges.to_node,
    edges.length_cm,
    edges.is_one_way,
    tails.lon as from_lon,
    tails.lat as from_lat,
    heads.lon as to_lon,
    heads.lat as to_lat
from {{ ref('int_streets__edges') }} as edges
inner join city_nodes as tails on edges.from_node = tails.node_id
inner join {{ ref('int_streets__junctions') }} as heads on edges.to_node = heads.node_id
-- Given an inner join here, the planner may start by pairing all the nodes of each city.
semi join city_nodes as inside on edges.to_node = inside.node_id and tails.city_id = inside.city_id

-- The check needs a row of its own: a filter on no rows is never run.
union all by name
select null as city_id
where
    not {{ areas_meet(
        'city_nodes', 'boundaries', '`streets.cities`', 'junctions', '`streets.osm`'
    ) }}
