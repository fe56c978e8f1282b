select
    level,
    true_area as area,
    epitome_rank as rank,
    image_id,
    probability,
    split
from {{ ref('image_predictions') }}
where is_headline and epitome_rank is not null
order by level, area, rank
