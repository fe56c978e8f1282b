{{ config(materialized='ephemeral') }}

with

stations as (
    select
        network,
        member_id as station_id,
        place_id
    from {{ ref('int_places__members') }}
    where lens = 'rail'
),

calls as (
    select
        network,
        train_id,
        runs,
        unnest(station_ids) as station_id
    from {{ ref('rail_trains') }}
    where network in (select stations.network from stations)
),

-- A train that stops twice in a place serves it once.
trains as (
    select distinct
        stations.network,
        stations.place_id,
        calls.train_id,
        calls.runs
    from stations
    inner join calls on stations.network = calls.network and stations.station_id = calls.station_id
),

links as (
    select
        network,
        unnest([station_a, station_b]) as station_id,
        unnest([station_b, station_a]) as reached_id
    from {{ ref('rail_links') }}
    where network in (select stations.network from stations)
),

reached as (
    select
        stations.network,
        stations.place_id,
        links.reached_id
    from stations
    inner join links on stations.network = links.network and stations.station_id = links.station_id
    except
    select
        network,
        place_id,
        station_id
    from stations
),

counted as (
    {% for relation, measure, unit, value in [
        ('stations', 'stations', 'stations', 'count(*)'),
        ('trains', 'trains', 'trains', 'sum(runs)'),
        ('reached', 'direct_reach', 'stations', 'count(*)'),
    ] %}
        select
            network,
            place_id,
            '{{ measure }}' as measure,
            '{{ unit }}' as unit,
            {{ value }} as value
        from {{ relation }}
        group by network, place_id
        {% if not loop.last %}union all{% endif %}
    {% endfor %}
),

measures as (
    select
        network,
        measure,
        unit,
        count(distinct network) over () > 1 as needs_network
    from counted
    group by network, measure, unit
)

-- No service is a fact about a place too, as long as we know where the place is.
select
    places.place_id,
    measures.measure || if(measures.needs_network, ' (' || measures.network || ')', '') as measure,
    measures.unit,
    coalesce(counted.value, 0) as value,
    true as is_count
from {{ ref('places') }} as places
cross join measures
left join counted
    on
        places.place_id = counted.place_id
        and measures.network = counted.network
        and measures.measure = counted.measure
where places.geom is not null
