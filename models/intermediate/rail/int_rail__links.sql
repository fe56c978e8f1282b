select
    network,
    a.station_no as station_a,
    b.station_no as station_b,
    sum(a.trains)::bigint as trains
from {{ ref('int_rail__pattern_stops') }} as a
inner join {{ ref('int_rail__pattern_stops') }} as b using (network, pattern_no)
where a.station_no < b.station_no
group by all
