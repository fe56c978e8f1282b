with

members as (
    select * from {{ ref('int_attendance__members') }}
    qualify position = min(position) over ()
),

weights as (
    select
        members.class_id,
        uses.label,
        sum(uses.share) as zones
    from members
    inner join {{ ref('attendance_zone_uses') }} as uses on members.zone_id = uses.zone_id
    group by members.class_id, uses.label
),

shares as (
    select
        *,
        zones / sum(zones) over (partition by class_id) as share,
        sum(zones) over (partition by label) / sum(zones) over () as overall_share
    from weights
)

select
    *,
    share / overall_share as ratio
from shares
order by class_id, label
