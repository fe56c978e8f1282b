select
    level,
    true_area,
    predicted_area,
    count(*) as images,
    count(*) / sum(count(*)) over (partition by level, true_area) as share,
    split
from {{ ref('image_predictions') }}
where is_headline and predicted_area is not null
group by level, true_area, predicted_area, split
order by level, true_area, predicted_area
