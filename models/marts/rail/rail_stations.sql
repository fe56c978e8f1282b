with

measures as (
    select
        network,
        generate_subscripts(structure.component, 1) - 1 as station_no,
        unnest(structure.component) as component,
        unnest(structure.weighted_clustering) as weighted_clustering,
        unnest(structure.clustering) as clustering,
        unnest(spectra.eigenvector) as eigenvector
    from {{ ref('int_rail__structure') }} as structure
    left join {{ ref('int_rail__spectra') }} as spectra using (network)
),

louvain as (
    select
        network,
        generate_subscripts(community, 1) - 1 as station_no,
        unnest(community) as community
    from {{ ref('int_rail__partitions') }}
    where method = 'louvain' and level = 1
),

ends as (
    select
        network,
        unnest([station_a, station_b]) as station_no,
        unnest([station_b, station_a]) as other_no,
        trains
    from {{ ref('int_rail__links') }}
),

towards as (
    select
        ends.network,
        ends.station_no,
        louvain.community,
        count(*) as degree,
        sum(ends.trains) as strength
    from ends
    inner join louvain on ends.network = louvain.network and ends.other_no = louvain.station_no
    group by all
),

reach as (
    select
        network,
        station_no,
        sum(towards.degree) as degree,
        sum(towards.strength) as strength,
        sum(if(towards.community = own.community, 0, towards.strength)) as outside_strength,
        1 - sum(towards.strength * towards.strength) / pow(sum(towards.strength), 2)
            as participation
    from towards
    inner join louvain as own using (network, station_no)
    group by all
)

select
    network,
    stations.station_id,
    stations.name,
    stations.trains,
    coalesce(reach.degree, 0)::integer as degree,
    coalesce(reach.strength, 0)::bigint as strength,
    coalesce(reach.outside_strength, 0)::bigint as outside_strength,
    reach.participation,
    coalesce(
        reach.participation >= settings.hub_participation
        and rank() over (partition by network order by reach.strength desc nulls last)
        <= ceil(settings.hub_share * count(*) over (partition by network)),
        false
    ) as is_hub,
    measures.component,
    measures.weighted_clustering,
    measures.clustering,
    measures.eigenvector,
    stations.lon,
    stations.lat,
    st_point(stations.lon, stations.lat)::geometry as geom
from {{ ref('int_rail__stations') }} as stations
inner join {{ source('rail', 'rail_hub_settings') }} as settings using (network)
inner join measures using (network, station_no)
left join reach using (network, station_no)
order by network, stations.station_id
