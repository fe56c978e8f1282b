with

suspects as (
    select
        blocks.zone_key,
        times.time_key,
        times.is_twice
    from {{ ref('int_attendance__blocks') }} as blocks
    inner join {{ ref('int_attendance__times') }} as times on blocks.block = times.block
    where blocks.has_repeats
)

select
    suspects.zone_key,
    suspects.time_key,
    count(*) as copies,
    count(distinct readings.count) as versions,
    avg(distinct readings.count) as count,
    if(suspects.is_twice, 2, 1) as weight
from {{ ref('stg_attendance__readings') }} as readings
inner join
    suspects
    on readings.zone_key = suspects.zone_key and readings.time_key = suspects.time_key
group by suspects.zone_key, suspects.time_key, suspects.is_twice
having count(*) > 1
