with

times as (
    select
        *,
        unnest(positions) as position
    from {{ ref('int_attendance__times') }}
),

spans as (
    select
        position,
        min(day) as first_day,
        max(day) as last_day,
        count(distinct day) as days
    from times
    group by position
),

zones as (
    select
        period,
        count_if(status = 'classified') as classified_zones
    from {{ ref('attendance_zones') }}
    group by period
),

-- Only zones that are alive in both periods, so that a dead sensor is no fall.
changes as (
    select
        to_period as period,
        sum(to_mean_count) / sum(from_mean_count) - 1 as volume_change
    from {{ ref('attendance_transitions') }}
    where is_changed is not null
    group by to_period
)

select
    periods.period,
    periods.position,
    coalesce(periods.first_day, spans.first_day) as first_day,
    coalesce(periods.last_day, spans.last_day) as last_day,
    coalesce(spans.days, 0)::integer as days_with_data,
    zones.classified_zones::integer as classified_zones,
    changes.volume_change
from {{ source('attendance', 'attendance_period_settings') }} as periods
left join spans on periods.position = spans.position
left join zones on periods.period = zones.period
left join changes on periods.period = changes.period
order by periods.position
