{% set counts = "'attendance.counts'" %}
{% set shapes = source('attendance', 'attendance_shapes') %}
{% set reference = source('attendance', 'attendance_reference') %}
{% set matches = ref('int_attendance__zone_matches') %}

{% set findings = [
    (counts, 'negative counts, read as missing', 'readings where count < 0', 'place'),
    (counts, 'identical repeats of a zone and time, counted once', 'extra_copies', 'place'),
    (
        counts, 'zones and times given with different counts, averaged',
        'readings where versions > weight', 'place'
    ),
    (
        counts, 'whole days of zeros in a busy zone: likely outages, kept as counts',
        ref('attendance_outages'), "zone_id || ', ' || day"
    ),
    (
        counts, 'typical weeks with short gaps, interpolated',
        "weeks where status <> 'incomplete' and missing_slots > 0", 'place'
    ),
    (
        counts, 'typical weeks with gaps past max_missing_share or max_gap_hours, set aside',
        "weeks where status = 'incomplete'", 'place'
    ),
    (counts, 'typical weeks that never vary, set aside', "weeks where status = 'flat'", 'place'),
    ("'attendance.periods'", 'periods with no data', 'periods where days_with_data = 0', 'period'),
    (
        "'attendance.periods'", 'periods with under a week of data',
        'periods where days_with_data between 1 and 6', 'period'
    ),
    (
        "'attendance.zones'", 'zones that have counts but no geometry',
        ref('attendance_zone_shapes') ~ ' where geom is null and exists (from ' ~ shapes ~ ')',
        'zone_id'
    ),
    (
        "'attendance.zones'", 'zones that have no counts, set aside',
        shapes ~ ' where zone_id not in (select other_id from ' ~ matches ~ ')', 'zone_id'
    ),
    (
        "'attendance.zones'", 'zones given in several rows, joined',
        '(select zone_id from ' ~ shapes ~ ' group by all having count(*) > 1)', 'zone_id'
    ),
    (
        "'attendance.reference'", 'zones outside the reference, not used for labelling',
        ref('attendance_zone_shapes') ~ ' anti join ' ~ ref('attendance_zone_uses')
        ~ ' using (zone_id) where geom is not null and exists (from ' ~ reference ~ ')',
        'zone_id'
    ),
    (
        "'classes'", 'signatures with no large class to compare them with, so no anomalies',
        "weeks where status = 'classified' and not exists (from "
        ~ ref('attendance_classes') ~ " where labelled_by <> 'size')",
        'place'
    ),
] %}

with

doubtful as (
    select * from {{ ref('int_attendance__repeats') }}
    union all by name
    select * from {{ source('attendance', 'attendance_readings') }}
    where count < 0
),

readings as (
    select
        doubtful.*,
        zones.zone_id || ', ' || strftime(times.local_time, '%Y-%m-%d %H:%M') as place
    from doubtful
    inner join {{ source('attendance', 'attendance_zone_ids') }} as zones
        on doubtful.zone_key = zones.zone_key
    inner join {{ ref('int_attendance__times') }} as times on doubtful.time_key = times.time_key
),

extra_copies as (
    select
        place,
        unnest(range(copies - greatest(versions, weight))) as copy
    from readings
    where copies is not null
),

weeks as (
    select
        *,
        zone_id || ', ' || period as place
    from {{ ref('int_attendance__weeks') }}
),

periods as (select * from {{ ref('attendance_periods') }})

{% for input, problem, relation, example in findings %}
    {{ quality_finding(input, problem, relation, example) }}
    {% if not loop.last %}union all{% endif %}
{% endfor %}
