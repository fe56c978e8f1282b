with

calendar as (select * from {{ source('rail', 'rail_gtfs_calendar') }}),

exceptions as (select * from {{ source('rail', 'rail_gtfs_calendar_dates') }}),

services as (
    select
        network,
        service_id,
        sum(runs) as runs
    from {{ ref('int_rail__feed_trips') }}
    group by all
),

-- Routes are taken whatever their days, unless the study names a date.
dated as (
    select
        network,
        service_date as chosen_date
    from {{ source('rail', 'rail_network_settings') }}
    where
        (train = 'trip' or service_date is not null)
        and network in (select services.network from services)
),

-- Only these days can be busier than the same day a week before, so a calendar that runs until
-- the year 9999 costs no more than one that ends next month.
candidates as (
    select  -- noqa: AM07
        network,
        start_date + unnest([0, 1, 2, 3, 4, 5, 6]) as service_date
    from calendar
    union
    select
        network,
        service_date + if(is_added, 0, 7) as service_date
    from exceptions
    union
    select
        network,
        chosen_date as service_date
    from dated
),

service_days as (
    select  -- noqa: AM07
        network,
        calendar.service_id,
        candidates.service_date
    from calendar
    inner join candidates using (network)
    where
        candidates.service_date between calendar.start_date and calendar.end_date
        and calendar.weekdays[isodow(candidates.service_date)]
    union
    select
        network,
        service_id,
        service_date
    from exceptions
    where is_added
    except
    select
        network,
        service_id,
        service_date
    from exceptions
    where not is_added
),

days as (
    select
        network,
        service_days.service_date,
        sum(services.runs) as runs
    from service_days
    inner join services using (network, service_id)
    group by all
),

busiest as (
    select
        network,
        first(service_date order by runs desc, service_date asc) as busiest_date
    from days
    group by network
),

running as (
    select
        network,
        service_id,
        service_days.service_date
    from service_days
    inner join services using (network, service_id)
    inner join dated using (network)
    inner join busiest using (network)
    where service_days.service_date = coalesce(dated.chosen_date, busiest.busiest_date)
),

idle as (
    select
        dated.*,
        busiest.busiest_date
    from dated
    left join busiest using (network)
    where network not in (select running.network from running)
)

select * from running
union all by name
select
    network,
    service_id
from services
where network not in (select dated.network from dated)

{{ refuse_network(
    'idle where busiest_date is not null',
    'the feed has no service on {}. Choose another `date`, or leave it out for the busiest, {}.',
    ['chosen_date', 'busiest_date']
) }}

{{ refuse_network(
    'idle where busiest_date is null',
    'no trip runs on any day of calendar.txt or calendar_dates.txt. Add a calendar to the feed, '
    ~ 'or set `train: route` with no `date`.'
) }}
