with

by_area as (
    select
        level,
        split,
        bool_or(is_headline) as is_headline,
        count(*) as images,
        count(predicted_area) as scored,
        count(*) filter (where predicted_area = true_area) as correct
    from {{ ref('image_predictions') }}
    group by level, split, true_area
),

by_split as (
    select
        level,
        split,
        bool_or(is_headline) as is_headline,
        count(*) as areas,
        sum(images)::bigint as images,
        sum(scored)::bigint as scored_images,
        sum(correct) / nullif(sum(scored), 0) as accuracy,
        avg(correct / nullif(scored, 0)) as balanced_accuracy,
        coalesce(max(scored) / nullif(sum(scored), 0), max(images) / sum(images)) as majority_rate
    from by_area
    group by level, split
)

select
    blocked.level,
    blocked.accuracy,
    blocked.balanced_accuracy,
    blocked.majority_rate,
    shuffled.accuracy as random_split_accuracy,
    blocked.areas,
    blocked.images,
    blocked.scored_images,
    if(blocked.is_headline, 'blocked', 'random') as confusion_split,
    origin.name as features
from by_split as blocked
inner join by_split as shuffled on blocked.level = shuffled.level
cross join {{ source('imagery', 'imagery_feature_origin') }} as origin
where blocked.split = 'blocked' and shuffled.split = 'random'
order by blocked.level
