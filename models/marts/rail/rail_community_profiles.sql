{% set variance = 'var_samp(x) + var_samp(y) + var_samp(z)' %}

with

stations as (
    select
        network,
        station_id,
        name,
        coalesce(trains, strength) as service,
        6371.009 * cos(radians(lat)) * cos(radians(lon)) as x,
        6371.009 * cos(radians(lat)) * sin(radians(lon)) as y,
        6371.009 * sin(radians(lat)) as z
    from {{ ref('rail_stations') }}
),

-- Stations drawn at random have, on average, the sample variance of the whole network.
chance as (
    select
        network,
        sqrt({{ variance }}) as random_radius_km
    from stations
    group by network
),

profiles as (
    select
        network,
        members.method,
        members.level,
        members.community,
        count(*) as stations,
        arg_min(stations.name, (-stations.service, station_id)) as main_station,
        bool_and(members.is_neutral) as is_neutral,
        sqrt({{ variance }}) as radius_km
    from {{ ref('rail_communities') }} as members
    inner join stations using (network, station_id)
    group by all
)

select
    profiles.*,
    chance.random_radius_km,
    1 - profiles.radius_km / nullif(chance.random_radius_km, 0) as compactness
from profiles
inner join chance using (network)
order by 1, 2, 3, 4
