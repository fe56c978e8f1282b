with

blocks as (select * from {{ ref('int_attendance__blocks') }}),

block_days as (
    select distinct
        block,
        day
    from {{ ref('int_attendance__times') }}
),

days as (
    select
        blocks.zone_key,
        block_days.day,
        sum(blocks.readings) as readings,
        sum(blocks.total) as total
    from blocks
    inner join block_days on blocks.block = block_days.block
    where
        blocks.zone_key in (
            select silent.zone_key from blocks as silent
            where silent.total = 0
        )
    group by blocks.zone_key, block_days.day
),

-- A shop that shuts on Sundays is not busy on Sundays, so each weekday is judged apart.
judged as (
    select
        *,
        median(nullif(total, 0)) over (partition by zone_key, isodow(day)) as usual_total,
        median(readings) over (partition by zone_key) as usual_readings
    from days
)

select
    zones.zone_id,
    judged.day,
    judged.usual_total as usual_daily_count
from judged
inner join {{ source('attendance', 'attendance_zone_ids') }} as zones
    on judged.zone_key = zones.zone_key
cross join {{ source('attendance', 'attendance_outage_settings') }} as settings
where
    judged.total = 0
    and judged.usual_total >= settings.outage_min_daily_count
    -- A file that ends at 03:00 has not shown a whole day.
    and judged.readings > judged.usual_readings / 2
order by zones.zone_id, judged.day
