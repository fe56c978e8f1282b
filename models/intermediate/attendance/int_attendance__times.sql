with

times as (select * from {{ source('attendance', 'attendance_times') }}),

periods as (select * from {{ source('attendance', 'attendance_period_settings') }}),

strides as (
    select date_diff('minute', lag(local_time) over (order by local_time), local_time) as minutes
    from times
),

step as (
    select minutes from strides
    where minutes > 0
    group by minutes
    order by count(*) desc, minutes asc
    limit 1
),

placed as (
    select
        times.time_key,
        times.local_time,
        times.is_twice,
        list(periods.position order by periods.position) as positions
    from times
    inner join periods
        on
            times.local_time::date between coalesce(periods.first_day, '-infinity'::date)
            and coalesce(periods.last_day, 'infinity'::date)
    group by all
),

numbered as (
    select
        *,
        local_time::date as day,
        date_diff('minute', date_trunc('week', local_time), local_time) as minute_of_week,
        row_number() over (partition by local_time::date order by time_key) - 1 as number_in_day,
        coalesce((select least(step.minutes, 10080) from step), 1) as step_minutes
    from placed
),

final as (
    select
        numbered.time_key,
        numbered.local_time,
        numbered.day,
        numbered.is_twice,
        numbered.positions,
        -- A reading that is coarser than the slots stands for each slot that it spans.
        list_transform(
            generate_series(
                numbered.minute_of_week // settings.slot_minutes,
                (
                    numbered.minute_of_week
                    + if(
                        numbered.step_minutes > settings.slot_minutes, numbered.step_minutes - 1, 0
                    )
                ) // settings.slot_minutes
            ),
            lambda slot: (slot % (10080 // settings.slot_minutes))::integer  -- noqa: RF02
        ) as slots,
        dense_rank() over (order by numbered.day, numbered.number_in_day // 64)::integer as block,
        1::ubigint << (numbered.number_in_day % 64)::ubigint as block_bit
    from numbered
    cross join {{ source('attendance', 'attendance_slot_settings') }} as settings
)

select * from final
union all by name
select
    {{ refuse(
        "format('No count falls in `attendance.periods`. The counts run from {} to {}: choose "
        ~ "days between those.', min(local_time)::date, max(local_time)::date)"
    ) }}::integer as time_key
from times
having count(*) > 0 and not exists (select 1 from placed)
