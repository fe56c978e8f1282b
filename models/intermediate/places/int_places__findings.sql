{{ config(materialized='ephemeral') }}

with

closest as (
    select
        format(
            'Of {:,} places, {} and {} are the most alike, {:.2f} standard deviations apart{}.',
            (select count(*) from {{ ref('places') }}), own.name, other.name, pairs.distance,
            if(pairs.shared_lenses > 1, format(' over {} lenses', pairs.shared_lenses), '')
        ) as finding
    from {{ ref('similar_places') }} as pairs
    inner join {{ ref('places') }} as own on pairs.place_id = own.place_id
    inner join {{ ref('places') }} as other on pairs.other_id = other.place_id
    where pairs.lens = 'all'
    order by pairs.shared_lenses desc, round(pairs.distance, 9) asc, pairs.place_id asc
    limit 1
),

loneliest as (
    select
        format(
            '{} is the least like any other place: its nearest is {:.2f} away.',
            places.name, pairs.distance
        ) as finding
    from {{ ref('similar_places') }} as pairs
    inner join {{ ref('places') }} as places on pairs.place_id = places.place_id
    where pairs.lens = 'all' and pairs.rank = 1
    qualify count(*) over () > 2
    order by round(pairs.distance, 9) desc, pairs.place_id asc
    limit 1
),

agreement as (
    select
        format(
            'The lenses that agree most on which places are alike are {} and {} (r = {:.2f}, {}).',
            lens_a, lens_b, r, if(p_value < 0.05, format('p = {:.3f}', p_value), 'maybe by chance')
        ) as finding
    from {{ ref('lens_agreement') }}
    order by round(r, 9) desc, lens_a asc, lens_b asc
    limit 1
)

{% for topic in ['closest', 'loneliest', 'agreement'] %}
    select
        {{ loop.index }} as position,
        finding
    from {{ topic }}
    {% if not loop.last %}union all{% endif %}
{% endfor %}
