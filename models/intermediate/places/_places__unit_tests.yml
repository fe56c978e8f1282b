unit_tests:
  - name: a_train_serves_a_place_once_and_its_own_stations_are_no_reach
    model: int_places__rail
    given:
      - input: ref('places')
        format: sql
        rows: select unnest(['town', 'hamlet']) as place_id, st_point(0, 0) as geom
      - input: ref('int_places__members')
        format: sql
        rows: >-
          select 'rail' as lens, 'n' as network, unnest(['a', 'b']) as member_id, 'town' as place_id
      - input: ref('rail_trains')
        format: sql
        rows: >-
          from (values ('n', 'local', 3, ['a', 'b', 'x']), ('n', 'express', 1, ['b', 'x', 'y']))
          as trains (network, train_id, runs, station_ids)
      - input: ref('rail_links')
        format: sql
        rows: >-
          select 'n' as network, unnest(['a', 'a', 'b', 'b', 'x']) as station_a,
          unnest(['b', 'x', 'x', 'y', 'y']) as station_b
    expect:
      format: sql
      rows: >-
        select *, true as is_count from (values
        ('town', 'stations', 'stations', 2), ('hamlet', 'stations', 'stations', 0),
        ('town', 'trains', 'trains', 4), ('hamlet', 'trains', 'trains', 0),
        ('town', 'direct_reach', 'stations', 2), ('hamlet', 'direct_reach', 'stations', 0)
        ) as expected (place_id, measure, unit, value)
