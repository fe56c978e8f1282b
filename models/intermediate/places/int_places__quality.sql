{{ config(materialized='ephemeral') }}

with

objects as (
    select
        'rail' as lens,
        network,
        station_id as member_id
    from {{ ref('rail_stations') }}
    union all by name
    select
        'imagery' as lens,
        image_id as member_id
    from {{ ref('images') }}
    union all by name
    select
        'attendance' as lens,
        zone_id as member_id
    from {{ ref('attendance_zone_shapes') }}
),

unplaced as (
    select objects.*
    from objects
    anti join {{ ref('int_places__members') }} as members
        on
            objects.lens = members.lens
            and objects.network is not distinct from members.network
            and objects.member_id = members.member_id
    where exists (select 1 from {{ ref('places') }})
),

uncompared as (
    select places.name
    from {{ ref('places') }} as places
    anti join {{ ref('similar_places') }} as pairs on places.place_id = pairs.place_id
)

{{ quality_finding(
    'lens', 'stations, images or zones in no place, left out of profiles', 'unplaced', 'member_id'
) }}
union all
{{ quality_finding(
    "'places'", 'places with no other to compare with, and so no look-alikes', 'uncompared', 'name'
) }}
