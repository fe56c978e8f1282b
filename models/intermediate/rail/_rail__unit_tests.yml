unit_tests:
  - name: rail_busiest_day_joins_both_calendars
    description: >-
      The 2nd has one train. The 9th has the weekly train, given twice, and the extra ones. The
      16th would have as many, and comes later.
    model: int_rail__services
    given:
      - input: source('rail', 'rail_network_settings')
        rows: [{network: a, train: trip}]
      - input: ref('int_rail__feed_trips')
        rows:
          - {network: a, service_id: weekly, runs: 1}
          - {network: a, service_id: extra, runs: 2}
          - {network: a, service_id: cancelled, runs: 9}
      - input: source('rail', 'rail_gtfs_calendar')
        format: sql
        rows: >-
          select 'a' as network, service_id, start_date::date as start_date,
            end_date::date as end_date, [true, false, false, false, false, false, false] as weekdays
          from (
            values ('weekly', '2026-03-01', '2026-03-31'), ('cancelled', '2026-03-09', '2026-03-09')
          ) as given (service_id, start_date, end_date)
      - input: source('rail', 'rail_gtfs_calendar_dates')
        rows:
          - {network: a, service_id: weekly, service_date: 2026-03-09, is_added: true}
          - {network: a, service_id: extra, service_date: 2026-03-09, is_added: true}
          - {network: a, service_id: extra, service_date: 2026-03-16, is_added: true}
          - {network: a, service_id: cancelled, service_date: 2026-03-09, is_added: false}
    expect:
      rows:
        - {service_id: weekly, service_date: 2026-03-09}
        - {service_id: extra, service_date: 2026-03-09}

  - name: rail_links_add_up_trains_within_a_network
    model: int_rail__links
    given:
      - input: ref('int_rail__pattern_stops')
        format: csv
        rows: |
          network,pattern_no,station_no,trains
          a,0,0,3
          a,0,1,3
          a,0,2,3
          a,1,1,4
          a,1,2,4
          b,0,0,1
          b,0,1,1
    expect:
      format: csv
      rows: |
        network,station_a,station_b,trains
        a,0,1,3
        a,0,2,3
        a,1,2,7
        b,0,1,1

  - name: rail_segments_tell_an_express_hop_from_a_branch
    model: rail_segments
    given:
      - input: ref('int_rail__trips')
        format: sql
        rows: >-
          select 'a' as network, true as is_ordered,
            unnest([['A', 'B', 'C'], ['C', 'A'], ['A', 'D']]) as station_ids
      - input: ref('int_rail__stations')
        rows:
          - {network: a, station_id: A, lon: 8.0, lat: 50.0}
          - {network: a, station_id: B, lon: 8.5, lat: 50.1}
          - {network: a, station_id: C, lon: 9.0, lat: 50.0}
          - {network: a, station_id: D, lon: 8.0, lat: 49.0}
    expect:
      rows:
        - {station_a: A, station_b: B, passes_station: false}
        - {station_a: A, station_b: C, passes_station: true}
        - {station_a: A, station_b: D, passes_station: false}
        - {station_a: B, station_b: C, passes_station: false}
