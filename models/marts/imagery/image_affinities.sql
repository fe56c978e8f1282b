select
    level,
    least(true_area, predicted_area) as area_a,
    greatest(true_area, predicted_area) as area_b,
    sum(share) as affinity
from {{ ref('image_confusion') }}
where true_area <> predicted_area
group by all
order by all
