with

periods as (select * from {{ ref('attendance_periods') }}),

classes as (select * from {{ ref('attendance_classes') }}),

largest as (
    select * from classes
    where labelled_by <> 'size'
    order by class_id
    limit 3
),

changes as (
    select
        periods.position,
        moves.from_period,
        moves.to_period,
        periods.volume_change,
        count(*) as zones,
        count_if(moves.is_changed) as changed,
        count_if(moves.is_changed and moves.correlation >= settings.min_correlation) as slight,
        settings.min_correlation
    from {{ ref('attendance_transitions') }} as moves
    inner join periods on moves.to_period = periods.period
    cross join {{ source('attendance', 'attendance_class_settings') }} as settings
    where moves.is_changed is not null
    group by all
    order by periods.position
    limit 3
),

oddest as (
    select
        anomalies.*,
        shapes.name
    from {{ ref('attendance_anomalies') }} as anomalies
    inner join {{ ref('attendance_zone_shapes') }} as shapes on anomalies.zone_id = shapes.zone_id
    order by round(abs(anomalies.departure_z), 9) desc, anomalies.zone_id asc, anomalies.period asc
    limit 1
),

sentences as (
    select
        1 as position,
        case
            when
                count(*) = 0
                then 'No zone has a whole typical week that varies, so there are no classes.'
            else format(
                '{:,} typical {} into {:,} {}.',
                sum(signatures)::bigint,
                if(sum(signatures) = 1, 'week falls', 'weeks fall'),
                count(*),
                if(count(*) = 1, 'class', 'classes')
            )
        end
        || coalesce((
            select
                if(count(*) = 1, ' The largest is ', ' The largest are ')
                || string_agg(
                    format('{} ({:.0f}%)', largest.label, 100 * largest.share), '; '
                    order by largest.class_id
                )
                || if(
                    bool_and(largest.labelled_by = 'shape'),
                    '. These names tell the busiest time, not the land use.',
                    '.'
                )
            from largest
        ), '') as finding
    from classes
    having exists (select 1 from periods)

    union all
    select
        2 as position,
        format(
            'The period {} ({} to {}) has {}.',
            period,
            first_day,
            last_day,
            if(
                days_with_data = 0,
                'no data',
                format('under a week of data: {} of 7 days', days_with_data)
            )
        ) as finding
    from periods
    where days_with_data < 7

    union all
    select
        2 + position as position,
        format(
            'From {} to {}, volume {} and {:,} of {:,} zones changed label.',
            from_period, to_period, {{ rose_or_fell('volume_change') }}, changed::bigint, zones
        )
        || if(
            slight = 0,
            '',
            format(
                ' Of those, {:,} kept much the same week (r ≥ {}).', slight::bigint, min_correlation
            )
        ) as finding
    from changes

    union all
    select
        10000 as position,
        format(
            '{} departs most from the usual weeks: it is far {} on {} ({}).',
            name, if(departure_z > 0, 'busier', 'quieter'), part_of_week, period
        ) as finding
    from oddest
)

select
    position::integer as position,
    finding
from sentences
