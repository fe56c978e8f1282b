with

ways as (
    select
        way_id,
        list_count(positions) < len(positions) as is_incomplete
    from {{ ref('int_streets__ways') }}
),

unused_ways as (
    select way_id from ways
    except
    select unnest(way_ids) as way_id from {{ ref('int_streets__edges') }}
),

unmatched_indicators as (
    select id from {{ source('streets', 'street_indicator_values') }}
    except
    select other_id as id from {{ ref('int_streets__indicator_ids') }}
)

{{ quality_finding(
    "'streets.osm'", 'ways with nodes that the extract lacks, cut there',
    'ways where is_incomplete', "'way ' || way_id"
) }}
union all
{{ quality_finding(
    "'streets.osm'", 'ways that give no edge (a ring with no junction, a repeat or a lone node)',
    'unused_ways', "'way ' || way_id"
) }}
union all
{{ quality_finding(
    "'streets.cities'", 'boundaries that the extract cuts off or that do not close, left out',
    ref('int_streets__osm_boundaries') ~ ' where geom is null', 'coalesce(name, city_id)'
) }}
union all
{{ quality_finding(
    "'streets.cities'", 'population tags that are not a plain number, ignored',
    ref('int_streets__osm_boundaries') ~ ' where has_unread_population', 'coalesce(name, city_id)'
) }}
union all
{{ quality_finding(
    "'streets.indicators'", 'ids that match no city, left out', 'unmatched_indicators', 'id'
) }}
