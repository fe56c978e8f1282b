select
    place_id,
    other_id,
    lens,
    row_number() over (
        partition by place_id, lens order by round(distance, 9), other_id
    )::integer as rank,
    distance,
    shared_lenses
from {{ ref('int_places__near_pairs') }}
qualify
    rank <= (
        select settings.look_alikes
        from {{ source('places', 'place_similarity_settings') }} as settings
    )
order by place_id, lens, rank
