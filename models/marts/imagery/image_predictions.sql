with

predictions as (
    select
        level,
        split,
        unnest(image_ids) as image_id,
        unnest(folds) as fold,
        unnest(true_areas) as true_area,
        unnest(predicted_areas) as predicted_area,
        unnest(probabilities) as probability,
        unnest(epitome_ranks) as epitome_rank
    from {{ ref('int_imagery__classifiers') }}
),

headlines as (
    select
        level,
        if(2 * count(predicted_area) >= count(*), 'blocked', 'random') as split
    from predictions
    where split = 'blocked'
    group by level
)

select
    predictions.level,
    predictions.split,
    predictions.image_id,
    predictions.fold,
    predictions.true_area,
    predictions.predicted_area,
    if(predictions.predicted_area is null, null, predictions.probability) as probability,
    nullif(predictions.epitome_rank, 0) as epitome_rank,
    predictions.split = headlines.split as is_headline
from predictions
inner join headlines on predictions.level = headlines.level
order by predictions.level, predictions.split, predictions.image_id
