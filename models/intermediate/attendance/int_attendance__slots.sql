with

repeats as (select * from {{ ref('int_attendance__repeats') }}),

readings as (
    select
        given.zone_key,
        given.time_key,
        given.count
    from {{ ref('stg_attendance__readings') }} as given
    anti join repeats on given.zone_key = repeats.zone_key and given.time_key = repeats.time_key
    union all
    select
        repeats.zone_key,
        repeats.time_key,
        repeats.count
    from repeats
    inner join range(2) as copies (copy) on repeats.weight > copies.copy
),

by_period as (
    select
        time_key,
        slots,
        unnest(positions) as position
    from {{ ref('int_attendance__times') }}
),

by_slot as (
    select
        time_key,
        position,
        unnest(slots) as slot
    from by_period
)

select
    readings.zone_key,
    by_slot.position,
    by_slot.slot,
    avg(readings.count) as mean_count
from readings
inner join by_slot on readings.time_key = by_slot.time_key
group by readings.zone_key, by_slot.position, by_slot.slot
