{{ config(parameters=['place', 'other_place'], tags='places') }}

with

firsts as (
    {{ named_places('place') }}
),

seconds as (
    {{ named_places('other_place') }}
)

select
    own.lens,
    own.measure,
    own.unit,
    own.value,
    other.value as other_value,
    own.z,
    other.z as other_z,
    abs(own.z - other.z) as gap,
    own.place_id,
    other.place_id as other_id
from {{ ref('place_profiles').include(database=false) }} as own
inner join {{ ref('place_profiles').include(database=false) }} as other
    on own.lens = other.lens and own.measure = other.measure
inner join firsts on own.place_id = firsts.place_id
inner join seconds on other.place_id = seconds.place_id
order by own.place_id asc, other_id asc, gap desc nulls last, own.lens asc, own.measure asc
