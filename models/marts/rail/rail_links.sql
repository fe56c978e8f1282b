with

links as (
    select
        network,
        unnest(station_a) as a_no,
        unnest(station_b) as b_no,
        unnest(trains) as trains,
        unnest(radicchi_strength) as radicchi_strength
    from {{ ref('int_rail__structure') }}
)

select
    links.network,
    a.station_id as station_a,
    b.station_id as station_b,
    links.trains,
    links.radicchi_strength
from links
inner join {{ ref('int_rail__stations') }} as a
    on links.network = a.network and links.a_no = a.station_no
inner join {{ ref('int_rail__stations') }} as b
    on links.network = b.network and links.b_no = b.station_no
order by links.network, links.a_no, links.b_no
