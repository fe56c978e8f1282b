select
    from_period,
    to_period,
    from_label,
    to_label,
    count(*)::integer as zones,
    median(correlation) as median_correlation,
    sum(to_mean_count) / sum(from_mean_count) - 1 as volume_change
from {{ ref('attendance_transitions') }}
where is_changed is not null
group by from_period, to_period, from_label, to_label
order by from_period, to_period, from_label, to_label
