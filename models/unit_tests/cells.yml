unit_tests:
  - name: a_shared_edge_is_no_overlap
    model: int_area_cells
    given:
      - input: ref('stg_study')
        rows: [{stated_area: shapes, cell_degrees: 0.5}]
      - input: ref('stg_shapes')
        rows:
          - {role: area, wkt: "POLYGON((0 0, 1 0, 0 1, 0 0))"}
          - {role: area, wkt: "POLYGON((179.9 89.9, 180 89.9, 180 90, 179.9 89.9))"}
      - {input: ref('int_area_countries'), rows: []}
      - {input: ref('int_zones'), rows: []}
      - {input: ref('int_gold_counts'), rows: []}
      - {input: ref('int_calendar'), rows: []}
      - {input: "source('gazetteer', 'country_cells')", format: sql, rows: "select 'US' as country, 1 as gid"}
      - {input: "source('gazetteer', 'towns')", format: sql, rows: &nowhere "select 'US' as country, 0.0 as latitude, 0.0 as longitude"}
      - {input: "source('gazetteer', 'units')", format: sql, rows: *nowhere}
      - {input: "source('gazetteer', 'outlines')", format: sql, rows: "select 'country' as level, 'US' as country, st_point(0, 0) as shape"}
    expect:
      rows: [{gid: 129961}, {gid: 129962}, {gid: 130681}, {gid: 259200}]

  - name: a_point_on_a_border_goes_north_and_east
    model: int_gold_counts
    given:
      - input: ref('int_placed_rows')
        format: sql
        rows: |
          select
              *,
              0 as dataset_key, date '2020-06-01' as event_date, false as is_too_coarse,
              null::bigint as repeated_record_key, event_key as gid,
              'US' as point_country, 'violence' as family
          from (values
              (1, 0e0, 0e0), (2, -1e-6, -1e-6), (3, 90, 180), (4, -90, -180), (5, null, null)
          ) as given (event_key, latitude, longitude)
      - {input: ref('int_repeats'), rows: []}
    expect:
      rows:
        - {gid: 1, prio_gid: 129961}
        - {gid: 2, prio_gid: 129240}
        # There is no cell north of the pole, or east of longitude 180.
        - {gid: 3, prio_gid: 259200}
        - {gid: 4, prio_gid: 1}
        - {gid: 5, prio_gid: null}
