with

slots as (
    {{ observed_and_filled_slots() }}
),

spreads as (
    select
        zone_key,
        position,
        count(*) as slots,
        count_if(not is_interpolated) as observed_slots,
        avg(mean_count) as mean_count,
        stddev_pop(mean_count) as sd_count
    from slots
    group by zone_key, position
),

judged as (
    select
        zones.zone_key,
        zones.zone_id,
        periods.position,
        periods.period,
        spreads.mean_count,
        spreads.sd_count,
        10080 // settings.slot_minutes as week_slots,
        (week_slots - coalesce(spreads.observed_slots, 0))::integer as missing_slots,
        case
            when coalesce(spreads.slots, 0) < week_slots then 'incomplete'
            -- Averaging a constant such as 0.1 leaves a spread of rounding errors.
            when spreads.sd_count <= 1e-12 * spreads.mean_count then 'flat'
            else 'classified'
        end as status
    from {{ source('attendance', 'attendance_zone_ids') }} as zones
    cross join {{ source('attendance', 'attendance_period_settings') }} as periods
    cross join {{ source('attendance', 'attendance_slot_settings') }} as settings
    left join spreads on zones.zone_key = spreads.zone_key and periods.position = spreads.position
)

select
    zone_key,
    zone_id,
    position,
    period,
    status,
    missing_slots,
    if(status <> 'incomplete', mean_count, null) as mean_count,
    if(status = 'classified', sd_count, null) as sd_count,
    if(
        status = 'classified',
        row_number() over (partition by status order by position, zone_key),
        null
    )::integer as signature
from judged
order by zone_key, position
