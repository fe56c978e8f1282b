with

chosen as (
    select
        unnest(cuts.class_ids) as class_id,
        generate_subscripts(cuts.class_ids, 1) as signature
    from {{ ref('int_attendance__cuts') }} as cuts
    inner join {{ source('attendance', 'attendance_class_settings') }} as settings
        on cuts.min_correlation = settings.min_correlation
)

select
    weeks.zone_id,
    weeks.position,
    weeks.period,
    chosen.class_id
from {{ ref('int_attendance__weeks') }} as weeks
inner join chosen on weeks.signature = chosen.signature
