-- Grouping by zone and time would need a group per reading. A block's times have a bit each, so
-- a block with more readings than bits has a repeat.
select
    readings.zone_key,
    times.block,
    count(*) > bit_count(bit_or(times.block_bit)) as has_repeats,
    count(*)::integer as readings,
    sum(readings.count) as total
from {{ ref('stg_attendance__readings') }} as readings
inner join {{ ref('int_attendance__times') }} as times on readings.time_key = times.time_key
group by readings.zone_key, times.block
