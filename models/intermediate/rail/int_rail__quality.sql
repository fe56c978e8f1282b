with

stops as (select * from {{ ref('stg_rail__stops') }}),

routes as (select * from {{ ref('stg_rail__routes') }}),

trips as (select * from {{ source('rail', 'rail_gtfs_trips') }}),

stop_times as (select * from {{ source('rail', 'rail_gtfs_stop_times') }}),

calendars as (
    select
        network,
        service_id
    from {{ source('rail', 'rail_gtfs_calendar') }}
    union
    select
        network,
        service_id
    from {{ source('rail', 'rail_gtfs_calendar_dates') }}
),

networks as (select * from {{ ref('rail_networks') }}),

trains as (select * from {{ ref('rail_trains') }}),

kept_trips as (select * from {{ ref('int_rail__trips') }}),

stations as (select * from {{ ref('rail_stations') }})

{% set problems = [
    ('calls at unknown stops, set aside', 'stop_id',
        'stop_times anti join stops using (network, stop_id)'),
    ('calls of unknown trips, set aside', 'trip_id',
        'stop_times anti join trips using (network, trip_id)'),
    ('calls where nobody may board or alight, set aside', 'stop_id', 'stop_times where is_passing'),
    ('trips of unknown routes, set aside', 'trip_id',
        'trips anti join routes using (network, route_id)'),
    ('trips with no stop times, set aside', 'trip_id',
        'trips anti join stop_times using (network, trip_id)'),
    ('trips whose service is in no calendar, set aside', 'trip_id',
        'trips anti join calendars using (network, service_id) join networks using (network)
        where service_date is not null'),
    ('routes of other modes, set aside', "'route type ' || route_type",
        'routes where not is_chosen'),
    ('stops whose parent station is unknown, kept as stations', 'stop_id',
        'stops where has_unknown_parent'),
    ('trips that call at a station more than once, counted there once', 'trip_id',
        'kept_trips where len(station_ids) > list_unique(station_ids)'),
    ('trains with one stop, which join no stations', 'train_id', 'trains where stops = 1'),
    ('stations with no position, left out of maps and planning', 'station_id',
        'stations where geom is null'),
    ('stations outside the largest component, left out of path lengths', 'station_id',
        'stations where component > 1'),
    ('networks given as pairs, so with no growth fit and no missing links', 'network',
        "networks where kind = 'pairs'"),
    ('networks too small or too even for a growth fit', 'network',
        "networks where kind <> 'pairs' and gamma is null"),
    ('networks with too few busy places in range to seek missing links', 'network',
        "networks where kind <> 'pairs' and compared_pairs is null"),
] %}

{% for problem, example, relation in problems %}
    {{ quality_finding('network', problem, relation, example) }}
    {% if not loop.last %}union all{% endif %}
{% endfor %}
