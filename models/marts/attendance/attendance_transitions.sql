with

periods as (select * from {{ source('attendance', 'attendance_period_settings') }}),

pairs as (
    select
        later.position,
        earlier.period as from_period,
        later.period as to_period
    from periods as earlier
    inner join periods as later on earlier.position + 1 = later.position
),

-- The mean product of two series of z-scores is their correlation.
correlations as (
    select
        earlier.zone_id,
        pairs.position,
        avg(earlier.z * later.z) as correlation
    from pairs
    inner join {{ ref('attendance_signatures') }} as earlier on pairs.from_period = earlier.period
    inner join {{ ref('attendance_signatures') }} as later
        on
            pairs.to_period = later.period
            and earlier.zone_id = later.zone_id
            and earlier.slot = later.slot
    group by earlier.zone_id, pairs.position
)

select
    earlier.zone_id,
    pairs.from_period,
    pairs.to_period,
    earlier.label as from_label,
    later.label as to_label,
    earlier.label <> later.label as is_changed,
    correlations.correlation,
    earlier.mean_count as from_mean_count,
    later.mean_count as to_mean_count,
    later.mean_count / nullif(earlier.mean_count, 0) - 1 as volume_change
from pairs
inner join {{ ref('attendance_zones') }} as earlier on pairs.from_period = earlier.period
inner join {{ ref('attendance_zones') }} as later
    on pairs.to_period = later.period and earlier.zone_id = later.zone_id
left join correlations
    on earlier.zone_id = correlations.zone_id and pairs.position = correlations.position
order by earlier.zone_id, pairs.position
