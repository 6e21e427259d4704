unit_tests:
  - name: each_row_takes_the_first_status_that_applies
    model: int_statuses
    given:
      - input: ref('int_placed_rows')
        format: sql
        rows: |
          select
              *,
              1 as dataset_key, 1 as list_type_key, 1 as place_key, null::date as end_date,
              0 as date_slack_days, null::bigint as repeated_record_key, 0 as deaths,
              0.5 as confidence, 'x' as actor, gid as longitude,
              event_key = 1 as is_too_coarse,
              event_key = 5 as has_bad_coordinates,
              event_key <> 6 as has_place_name
          from (values
              (1, null, null, null, null, null, null),
              (2, null, null, null, null, null, null),
              (3, null, null, null, null, null, null),
              (4, date '2020-07-01', null, null, null, null, null),
              (5, date '2020-06-01', null, null, null, null, null),
              (6, date '2020-06-01', null, null, null, null, null),
              (7, date '2020-06-01', null, null, 'US', null, null),
              (8, date '2020-06-01', null, null, 'FR', null, null),
              (9, date '2020-06-30', 40, 99, null, 'US', null),
              (10, date '2020-06-30', 40, 1, 'CA', 'CA', null),
              (11, date '2020-06-30', 40, 1, 'CA', 'US', null),
              (12, date '2020-06-30', 40, 2, 'IL', 'PS', null),
              (13, date '2020-06-30', 40, 1, null, 'US', 'violence'),
              (14, date '2020-06-30', 40, 2, null, 'PS', 'violence')
          ) as given (
              event_key, event_date, latitude, gid, named_country, point_country, family
          )
      - input: ref('int_repeats')
        rows: [{event_key: 1, duplicate_of: 3}, {event_key: 2, duplicate_of: 3}]
      - input: ref('int_period')
        rows: [{start_date: 2020-06-01, end_date: 2020-06-30}]
      - input: ref('int_area_cells')
        rows: [{gid: 1, is_brought: false}, {gid: 2, is_brought: true}]
      - input: ref('int_area_countries')
        rows: [{country: US, is_whole: true}]
      - input: ref('int_scope')
        rows:
          - family: violence
            lone_south: 39
            lone_north: 41
            lone_west: 1.5
            lone_east: 2.5
            lone_start_date: 2020-06-28
            lone_end_date: 2020-06-30
    expect:
      rows:
        - {event_key: 1, status: filtered}
        - {event_key: 2, status: duplicate}
        - {event_key: 3, status: bad_date}
        - {event_key: 4, status: outside_period}
        - {event_key: 5, status: bad_coordinates}
        - {event_key: 6, status: no_location}
        - {event_key: 7, status: place_not_found}
        # Not found, but in another country.
        - {event_key: 8, status: outside_area}
        - {event_key: 9, status: outside_area}
        # In a border cell, on the neighbour's side and under its name.
        - {event_key: 10, status: outside_area}
        # A label excludes no point in the area's country, or in a cell that gold brought.
        - {event_key: 11, status: scored}
        - {event_key: 12, status: scored}
        - {event_key: 13, status: outside_scope}
        # Beside the only gold event of its family.
        - {event_key: 14, status: scored}
