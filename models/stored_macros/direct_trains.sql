{{ config(parameters=['network', 'station']) }}

-- Columns are qualified throughout, since a bare `network` is the parameter.
-- noqa: disable=RF02,RF03
with

stations as (
    select given.*
    from {{ ref('rail_stations').include(database=false) }} as given
    where given.network = network
),

-- An id wins over a name, and a name may stand for several stations.
origins as (
    select stations.*
    from stations
    where stations.station_id = station::varchar or lower(stations.name) = lower(station::varchar)
    qualify rank() over (order by stations.station_id = station::varchar desc) = 1
),

ends as (
    select
        origins.station_id as from_station_id,
        unnest([links.station_a, links.station_b]) as station_id,
        links.trains
    from {{ ref('rail_links').include(database=false) }} as links
    inner join origins on origins.station_id in (links.station_a, links.station_b)
    where links.network = network
)

select
    ends.from_station_id,
    stations.station_id,
    stations.name,
    ends.trains,
    stations.lon,
    stations.lat
from ends
inner join stations on ends.station_id = stations.station_id
where ends.station_id <> ends.from_station_id
order by ends.trains desc, ends.from_station_id asc, stations.station_id asc
