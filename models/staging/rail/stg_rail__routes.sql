select
    network,
    routes.route_id,
    routes.route_type,
    case settings.modes
        when 'all' then true
        when 'listed' then list_contains(settings.route_types, routes.route_type)
        else exists (
            select 1 from {{ ref('rail_route_types') }} as rail
            where routes.route_type between rail.first_type and rail.last_type
        )
    end as is_chosen
from {{ source('rail', 'rail_gtfs_routes') }} as routes
inner join {{ source('rail', 'rail_network_settings') }} as settings using (network)
