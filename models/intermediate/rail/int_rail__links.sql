{% set max_links = 20000000 %}

with

stops as (select * from {{ ref('int_rail__pattern_stops') }}),

pairs as not materialized (
    select
        network,
        a.station_no as station_a,
        b.station_no as station_b,
        a.trains
    from stops as a
    inner join stops as b using (network, pattern_no)
    where a.station_no < b.station_no
),

-- Counted on one station in 16, which takes little memory however many pairs there are.
sizes as (
    select
        network,
        16 * count(distinct row(station_a, station_b)) as links
    from pairs
    where station_a % 16 = 8
    group by network
),

too_large as (
    select * from sizes
    where links > {{ max_links }}
)

select
    network,
    station_a,
    station_b,
    sum(trains)::bigint as trains
from pairs
where not exists (select 1 from too_large)
group by all

{{ refuse_network(
    'too_large',
    'its trains join about {:,} different pairs of stations, over the limit of {:,}. Choose fewer '
    ~ '`modes`, or split the network.',
    ['links', max_links]
) }}
