with

cities as (
    select
        cities.name,
        cities.population,
        fitting.outlier_reason,
        fitting.is_fitted,
        fitting.metrics
    from {{ ref('street_cities') }} as cities
    inner join {{ ref('int_streets__fitting') }} as fitting on cities.city_id = fitting.city_id
),

undefined_values as (
    select cities.name || ': ' || selection.feature as example
    from cities
    cross join {{ ref('int_streets__selection') }} as selection
    where
        selection.is_selected
        and cities.is_fitted
        and cities.metrics[selection.feature] is null
),

clusterings as (
    select count(*) as tried from {{ ref('int_streets__sweep') }}
),

untested as (
    select k from {{ ref('int_streets__sweep') }}
    where is_chosen and p_value is null
)

select * from {{ ref('int_streets__input_quality') }}
union all
{{ quality_finding(
    "'streets.cities'", 'cities without a population', 'cities where population is null', 'name'
) }}
{% for reason, problem in [
    ('no streets', 'cities with no street of this network, given zeros and NULLs'),
    ('small core', 'cities whose core is under `min_core_nodes`, left out of fitting'),
    ('far larger than the rest', 'cities far larger than the rest, left out of fitting'),
] %}
    union all
    {{ quality_finding(
        "'streets.cities'", problem, "cities where outlier_reason = '" ~ reason ~ "'", 'name'
    ) }}
{% endfor %}
union all
{{ quality_finding(
    "'streets.features'", 'undefined values of selected metrics, placed at the mean',
    'undefined_values', 'example'
) }}
union all
{{ quality_finding(
    "'streets.cities'", 'under three fitted cities that differ, so no projections or clusters',
    'cities cross join clusterings where tried = 0', 'name'
) }}
union all
{{ quality_finding(
    "'streets.cities'", 'no two fitted cities share a border, so no neighbour test', 'untested'
) }}
