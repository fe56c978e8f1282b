{% set max_stops = 2000 %}
{% set max_pairs = 100000000 %}

with

-- Trains that serve the same stations are handled once. A given pair is a pattern of two stops.
patterns as (
    select
        network,
        station_ids,
        sum(runs)::bigint as trains,
        min(train_id) as example
    from {{ ref('rail_trains') }}
    group by all
    union all by name
    select
        network,
        [station_a, station_b] as station_ids,
        trains
    from {{ source('rail', 'rail_pairs') }}
),

sizes as (
    select
        network,
        max(len(station_ids)) as most_stops,
        arg_max(example, len(station_ids)) as longest_train,
        sum(len(station_ids) * (len(station_ids) - 1) // 2)::bigint as pairs
    from patterns
    group by network
),

numbered as (
    select
        *,
        row_number() over (partition by network order by station_ids) - 1 as pattern_no
    from patterns
),

stops as (
    select
        network,
        pattern_no::integer as pattern_no,
        trains,
        unnest(station_ids) as station_id
    from numbered
),

stations as (
    select
        network,
        station_id,
        row_number() over (partition by network order by station_id)::integer - 1 as station_no
    from stops
    group by network, station_id
)

select
    stops.*,
    stations.station_no
from stops
inner join stations using (network, station_id)

{{ refuse_network(
    'sizes where most_stops > ' ~ max_stops,
    'train `{}` stops at {:,} stations, over the limit of {:,}. Check which column is `train`.',
    ['longest_train', 'most_stops', max_stops]
) }}

{{ refuse_network(
    'sizes where most_stops <= ' ~ max_stops ~ ' and pairs > ' ~ max_pairs,
    'its trains join {:,} pairs of stations, over the limit of {:,}. Choose fewer `modes`, or '
    ~ 'split the network.',
    ['pairs', max_pairs]
) }}
