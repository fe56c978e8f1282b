select
    a.city_id as city_a,
    b.city_id as city_b
from {{ ref('int_streets__boundaries') }} as a
inner join {{ ref('int_streets__boundaries') }} as b on st_intersects(a.geom, b.geom)
where a.city_id < b.city_id
