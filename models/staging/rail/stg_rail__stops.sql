-- A boarding area belongs to a platform, and a platform to a station.
select
    stops.network,
    stops.stop_id,
    coalesce(grandparents.stop_id, parents.stop_id, stops.stop_id) as station_id,
    stops.parent_id is not null and parents.stop_id is null as has_unknown_parent
from {{ source('rail', 'rail_gtfs_stops') }} as stops
left join {{ source('rail', 'rail_gtfs_stops') }} as parents
    on stops.network = parents.network and stops.parent_id = parents.stop_id
left join {{ source('rail', 'rail_gtfs_stops') }} as grandparents
    on parents.network = grandparents.network and parents.parent_id = grandparents.stop_id
