with

-- Rounding lets equal shares tie, whatever the order of their sums.
uses as (
    select
        overlay.class_id,
        first(overlay.label order by round(overlay.ratio, 9) desc, overlay.label asc)
        filter (where round(overlay.share, 9) >= settings.min_label_share) as label
    from {{ ref('attendance_overlaps') }} as overlay
    cross join {{ source('attendance', 'attendance_label_settings') }} as settings
    group by overlay.class_id
)

select
    sizes.class_id,
    if(sizes.is_large, coalesce(uses.label, shapes.shape), 'others') as label,
    sizes.signatures,
    sizes.share,
    case
        when not sizes.is_large then 'size'
        when uses.label is not null then 'reference'
        else 'shape'
    end as labelled_by,
    shapes.shape
from {{ ref('int_attendance__sizes') }} as sizes
left join uses on sizes.class_id = uses.class_id
left join {{ ref('int_attendance__shape_names') }} as shapes on sizes.class_id = shapes.class_id
order by sizes.class_id
