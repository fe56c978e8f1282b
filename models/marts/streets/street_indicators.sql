with

from_table as (
    select
        ids.id as city_id,
        given.indicator,
        given.value
    from {{ source('streets', 'street_indicator_values') }} as given
    inner join {{ ref('int_streets__indicator_ids') }} as ids on given.id = ids.other_id
),

-- Populations of two origins are never mixed, as they may be of different years or areas.
from_boundaries as (
    select
        city_id,
        'population' as indicator,
        population::double as value
    from {{ ref('int_streets__boundaries') }}
    where not exists (select 1 from from_table)
)

select * from from_table
where value is not null
union all
select * from from_boundaries
where value is not null
order by city_id, indicator
