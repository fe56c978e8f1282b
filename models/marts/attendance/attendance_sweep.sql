with

members as (
    select
        min_correlation,
        len(class_ids) as all_signatures,
        unnest(class_ids) as class_id
    from {{ ref('int_attendance__cuts') }}
),

sizes as (
    select
        members.min_correlation,
        members.class_id,
        members.all_signatures,
        count(*) as signatures
    from members
    group by all
),

classes as (
    select
        sizes.*,
        {{ is_large_class('sizes.signatures', 'sizes.all_signatures', 'settings') }} as is_large
    from sizes
    cross join {{ source('attendance', 'attendance_label_settings') }} as settings
)

select
    classes.min_correlation,
    count(*)::integer as classes,
    count_if(classes.is_large)::integer as large_classes,
    count_if(classes.signatures = 1)::integer as singletons,
    max(classes.signatures) / sum(classes.signatures) as largest_share,
    sum(if(classes.is_large, classes.signatures, 0)) / sum(classes.signatures) as labelled_share,
    classes.min_correlation = settings.min_correlation as is_chosen
from classes
cross join {{ source('attendance', 'attendance_class_settings') }} as settings
group by classes.min_correlation, settings.min_correlation
order by classes.min_correlation
