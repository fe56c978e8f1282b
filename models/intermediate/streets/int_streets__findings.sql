with

extent as (
    select
        format(
            '{}: {:,} junctions and dead ends on {:,.0f} km of streets in the {} network.',
            if(count(*) = 1, min(features.name), format('{:,} cities', count(*))),
            sum(features.node_count)::bigint, sum(features.street_km), settings.network
        ) as finding
    from {{ ref('street_features') }} as features
    cross join {{ source('streets', 'street_graph_settings') }} as settings
    group by settings.network
),

largest as (
    select
        *,
        count(*) over () > 1 as has_rivals
    from {{ ref('street_features') }}
    order by node_count desc, city_id asc
    limit 1
),

routes as (
    select
        format(
            'Routes in {} average {:,.1f} km, and {:.0f}% of them pass its busiest junction.',
            name || if(has_rivals, ', the largest network,', ''),
            mean_path_m / 1000, 100 * max_betweenness
        ) as finding
    from largest
),

population as (
    select
        format(
            'On {} of {} metrics, the first axis correlates with population at r = {:.2f} by PCA '
            || 'and {:.2f} by Isomap, over {:,} cities.',
            (select count_if(s.is_selected) from {{ ref('street_feature_selection') }} as s),
            (select count(*) from {{ ref('street_feature_selection') }}),
            max(r) filter (where method = 'pca'), max(r) filter (where method = 'isomap'),
            max(cities)
        ) as finding
    from {{ ref('street_indicator_correlations') }}
    where indicator = 'population'
),

clusters as (
    select
        format(
            'The cities fall into {} clusters, with a silhouette of {:.2f}. {}',
            k, silhouette,
            if(is_separated, 'They are well apart.', 'They overlap: read them as tendencies.')
        ) as finding
    from {{ ref('street_cluster_scores') }}
    where is_chosen
),

neighbours as (
    select
        format(
            'Bordering cities share a cluster {:.0f}% of the time, against {:.0f}% by chance ({}).',
            100 * same_cluster_share, 100 * expected_share,
            if(p_value < 0.001, 'p < 0.001', format('p = {:.3f}', p_value))
        ) as finding
    from {{ ref('street_neighbour_test') }}
)

{% for topic in ['extent', 'routes', 'population', 'clusters', 'neighbours'] %}
    select
        {{ loop.index }} as position,
        finding
    from {{ topic }}
    {% if not loop.last %}union all{% endif %}
{% endfor %}
