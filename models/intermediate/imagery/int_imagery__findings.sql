with

types as (
    select
        1 as position,
        concat(
            format(
                '{:,} images fall into {} visual {}.',
                sum(images)::bigint, count(*), if(count(*) = 1, 'type', 'types')
            ),
            format(
                ' Within a block, {:.0f}% of other images share an image''s type, against {:.0f}% '
                || 'overall.',
                if(count(*) > 1, 100 * weighted_avg(alike_nearby, images), null),
                100 * sum(share * share)
            )
        ) as finding
    from {{ ref('image_types') }}
    having count(*) > 0
),

closest as (
    select
        level,
        first(area_a || ' and ' || area_b order by affinity desc, area_a asc, area_b asc) as pair
    from {{ ref('image_affinities') }}
    group by level
),

classifiers as (
    select
        if(scores.level = 'city', 2, 3) as position,
        concat(
            case scores.confusion_split
                when 'blocked'
                    then format(
                        'Looks give away the {} of {:.0f}% of images in unseen blocks, against '
                        || '{:.0f}% for always naming the largest ({:.0f}% on a random split).',
                        scores.level, 100 * scores.accuracy, 100 * scores.majority_rate,
                        100 * scores.random_split_accuracy
                    )
                else format(
                    'Most images lie in a {} too small to test on unseen blocks. A random split, '
                    || 'which flatters, gets {:.0f}% right.',
                    scores.level, 100 * scores.random_split_accuracy
                )
            end,
            ' ' || closest.pair || ' are confused most.'
        ) as finding
    from {{ ref('image_classifier_scores') }} as scores
    left join closest on scores.level = closest.level
),

prices as (
    select
        4 as position,
        format(
            'Looks predict prices in unseen blocks with R² {:.2f}, against {:.2f} for coordinates '
            || 'and {:.2f} for nearby prices.',
            max(r2) filter (where model = 'features'),
            max(r2) filter (where model = 'coordinates'),
            max(r2) filter (where model = 'nearby_prices')
        ) as finding
    from {{ ref('image_price_scores') }}
)

select * from types
union all
select * from classifiers
union all
select * from prices
