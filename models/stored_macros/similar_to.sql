{{ config(parameters=['place', "lens := 'all'"], tags='places') }}

-- Columns are qualified throughout, since a bare `lens` is the parameter.
with

asked as (
    {{ named_places('place') }}
),

pairs as (
    select pair.*
    from {{ ref('similar_places').include(database=false) }} as pair
    inner join asked on pair.place_id = asked.place_id
    where pair.lens = case
        when lower(lens) in ('all', 'streets', 'rail', 'imagery', 'attendance')  -- noqa: RF02
            then lower(lens)  -- noqa: RF02
        else error('The lens is one of all, streets, rail, imagery and attendance.')
    end
),

measures as (
    select
        pairs.place_id,
        pairs.other_id,
        own.measure || if(own.z + other.z > 0, ' (high)', ' (low)') as shared_trait,
        own.measure || if(other.z > own.z, ' (higher)', ' (lower)') as contrast,
        round(abs(own.z - other.z), 9) as gap,
        -- Being equally ordinary says little. Alike is far from the mean, and close together.
        round(abs(own.z + other.z) / 2 - gap, 9) as likeness
    from pairs
    inner join {{ ref('place_profiles').include(database=false) }} as own
        on pairs.place_id = own.place_id and pairs.lens in ('all', own.lens)
    inner join {{ ref('place_profiles').include(database=false) }} as other
        on pairs.other_id = other.place_id and own.lens = other.lens and own.measure = other.measure
),

reasons as (
    select
        place_id,
        other_id,
        list(shared_trait order by likeness desc, shared_trait asc) filter (likeness > 0) as alike,
        list(contrast order by gap desc, contrast asc) filter (gap >= 0.5) as unlike
    from measures
    group by place_id, other_id
)

select
    pairs.rank,
    places.name,
    pairs.distance,
    array_to_string(reasons.alike[:3], ', ') as alike,
    array_to_string(reasons.unlike[:3], ', ') as unlike,
    pairs.shared_lenses,
    pairs.other_id,
    pairs.place_id
from pairs
inner join {{ ref('places').include(database=false) }} as places
    on pairs.other_id = places.place_id
left join reasons on pairs.place_id = reasons.place_id and pairs.other_id = reasons.other_id
order by pairs.place_id, pairs.rank
