with

trains as (
    select
        network,
        sum(runs)::bigint as trains,
        sum(runs * stops) / sum(runs) as mean_stops
    from {{ ref('rail_trains') }}
    group by network
),

stations as (
    select
        network,
        count(*) as stations,
        sum(degree)::bigint // 2 as station_pairs,
        max(component) as components,
        count(*) filter (component = 1) as largest_component_stations,
        avg(weighted_clustering) as weighted_clustering,
        avg(clustering) as clustering,
        -- An eigenvector that is constant but for rounding correlates with nothing.
        case
            when stddev_pop(eigenvector) > 1e-9 then corr(eigenvector, trains)
        end as eigenvector_trains_r
    from {{ ref('rail_stations') }}
    group by network
),

days as (
    select distinct
        network,
        service_date
    from {{ ref('int_rail__services') }}
),

growth as (
    select * from {{ ref('rail_growth_fits') }}
    where model = 'growth'
)

select
    network,
    settings.kind,
    settings.train,
    days.service_date,
    trains.trains,
    stations.stations,
    stations.station_pairs,
    trains.mean_stops,
    stations.components,
    stations.largest_component_stations,
    {{ finite('structure.mean_path') }} as mean_path,
    structure.diameter,
    stations.weighted_clustering,
    stations.clustering,
    {{ finite('structure.random_mean_path') }} as random_mean_path,
    2 * stations.station_pairs / nullif(stations.stations * (stations.stations - 1), 0)
        as random_clustering,
    growth.gamma,
    {{ finite('stations.eigenvector_trains_r') }} as eigenvector_trains_r,
    gaps.place_radius_km,
    gaps.min_distance_km,
    gaps.max_distance_km,
    gaps.compared_pairs
from {{ source('rail', 'rail_network_settings') }} as settings
inner join stations using (network)
inner join {{ ref('int_rail__structure') }} as structure using (network)
left join trains using (network)
left join days using (network)
left join growth using (network)
left join {{ ref('int_rail__gaps') }} as gaps using (network)
order by network
