with

networks as (select * from {{ ref('rail_networks') }}),

sizes as (
    select
        network,
        1 as topic,
        concat(
            format('{}: {:,} stations', network, stations),
            format(' and {:,} {}', trains, if(train = 'route', 'routes', 'trains')),
            ' on ' || service_date,
            '.',
            format(
                ' A journey takes {:.2f} trains on average and {} at most. Clustering is {:.2f}, '
                || 'against {:.2f} in a random graph.',
                mean_path, diameter, clustering, random_clustering
            )
        ) as sentence
    from networks
),

growth as (
    select
        network,
        2 as topic,
        format(
            'The growth model {} (γ = {:.2f}, KS distance {:.2f}){}.',
            if(growth.is_plausible, 'fits', 'does not fit'),
            growth.gamma,
            growth.ks_distance,
            case best.model
                when 'growth' then '; no other law tried does better'
                else format('; the {} does best', replace(best.model, '_', ' '))
            end
        ) as sentence
    from {{ ref('rail_growth_fits') }} as growth
    inner join {{ ref('rail_growth_fits') }} as best using (network)
    where growth.model = 'growth' and best.is_best
),

regions as (
    select
        network,
        3 as topic,
        format(
            '{}: Louvain finds {:,} {} (modularity {:.2f}).',
            network, communities, if(communities = 1, 'community', 'communities'), modularity
        ) as sentence
    from {{ ref('rail_partitions') }}
    where method = 'louvain' and is_default
),

hubs as (
    select
        network,
        4 as topic,
        format(
            'The hub that joins them most is {}.',
            first(name order by outside_strength desc, station_id asc)
        ) as sentence
    from {{ ref('rail_stations') }}
    where is_hub
    group by network
),

gaps as (
    select
        network,
        5 as topic,
        format(
            'The largest missing link is {} – {}, with {:,} direct trains against {:,.0f} '
            || 'expected.',
            name_a, name_b, trains, expected_trains
        ) as sentence
    from {{ ref('rail_missing_links') }}
    where rank = 1
),

sentences as (
    select * from sizes
    {% for topic in ['growth', 'regions', 'hubs', 'gaps'] %}
        union all
        select * from {{ topic }}
    {% endfor %}
)

-- Two findings a network: its shape, then its geography.
select
    row_number() over (order by network, min(topic))::integer as position,
    string_agg(sentence, ' ' order by topic) as finding
from sentences
group by network, topic > 2
