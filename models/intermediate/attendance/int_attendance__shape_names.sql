with

-- A slot counts towards a window by the hours that they share.
coverage as (
    select
        windows.position,
        windows.name,
        slots.slot,
        least(slots.hour_of_week % 24 + slots.minutes / 60, windows.until_hour)
        - greatest(slots.hour_of_week % 24, windows.from_hour) as hours
    from {{ ref('attendance_windows') }} as windows
    inner join {{ ref('attendance_slots') }} as slots
        on floor(slots.hour_of_week / 24) + 1 between windows.first_day and windows.last_day
),

levels as (
    select
        weeks.class_id,
        coverage.position,
        coverage.name,
        round(weighted_avg(weeks.mean_z, coverage.hours), 9) as z
    from {{ ref('attendance_class_signatures') }} as weeks
    inner join {{ ref('int_attendance__sizes') }} as sizes on weeks.class_id = sizes.class_id
    inner join coverage on weeks.slot = coverage.slot
    where sizes.is_large and coverage.hours > 0
    group by weeks.class_id, coverage.position, coverage.name
),

judged as (
    select
        levels.*,
        levels.z >= max(levels.z) over (partition by levels.class_id) - settings.shape_margin
            as is_high
    from levels
    cross join {{ source('attendance', 'attendance_label_settings') }} as settings
),

named as (
    select
        class_id,
        case
            when count_if(is_high) >= 3 then 'broad'
            else string_agg(name, ' and ' order by position) filter (where is_high)
        end as peak,
        first(name order by z, position) as quietest
    from judged
    group by class_id
)

select
    class_id,
    case
        when class_id = min(class_id) over (partition by peak) then peak
        else peak || ', quiet ' || quietest
    end as shape
from named
