unit_tests:
  - name: candidates_rank_by_method_then_area_then_size_and_a_close_guess_is_refused
    model: int_ranked_candidates
    given:
      - input: ref('int_locations')
        format: sql
        rows: |
          select
              *,
              null::double as latitude, false as has_bad_coordinates, 0 as gold_count,
              1 as dataset_key, null::varchar as admin2, null::varchar as admin1,
              null::varchar as country, null::varchar as place
          from (values (1, 'Alton'), (2, 'Berton')) as given (place_key, city)
      - input: ref('int_names')
        rows:
          - {name_key: 1, is_looked_up: true, city: Alton}
          - {name_key: 2, is_looked_up: true, city: Berton}
      - input: ref('int_candidates')
        format: sql
        rows: |
          select
              *,
              resolved_name as key, 0 as reading, 0 as scope_key, 3 as remoteness,
              row_number() over (order by resolved_name) * 5e0 as latitude,
              0e0 as longitude, 'city' as precision, population::double as size,
              if(method = 'exact', 'as_written', method) as step,
              if(method = 'exact', 4, 8) as step_rank,
              null::bigint as town_id, null::varchar as admin1_id,
              null::varchar as admin2_id, null::varchar as source_file,
              null::double as district_km, true as knows_units, false as is_weak,
              false as has_unknown_name, false as names_region
          from (values
              (1, 'Alton, refused', 'US', 900000, 'exact', 'too far from Adams'),
              (1, 'Altona', 'US', 800000, 'typo', null),
              (1, 'Alton, abroad', 'GB', 700000, 'exact', null),
              (1, 'Alton, small', 'US', 1000, 'exact', null),
              (1, 'Alton, large', 'US', 2000, 'exact', null),
              (2, 'Barton', 'US', 50000, 'typo', null),
              (2, 'Burton', 'US', 1000, 'typo', null)
          ) as given (name_key, resolved_name, country, population, method, refusal)
      - input: ref('int_list_countries')
        rows: [{list: area, country: US, is_confined: false, is_in_area: true}]
      - {input: ref('int_named_regions'), rows: []}
      - {input: ref('stg_shapes'), rows: []}
    expect:
      rows:
        - {resolved_name: "Alton, large", rank: 1, is_chosen: true, reason: the next best place is smaller}
        - {resolved_name: "Alton, small", rank: 2, is_chosen: false, reason: smaller}
        - {resolved_name: "Alton, abroad", rank: 3, is_chosen: false, reason: outside the study's area}
        - {resolved_name: Altona, rank: 4, is_chosen: false, reason: found by a less sure method}
        - {resolved_name: "Alton, refused", rank: 5, is_chosen: false, reason: too far from Adams}
        - {resolved_name: Barton, rank: 1, is_chosen: false, reason: &open "the name is only guessed, and fits several places"}
        - {resolved_name: Burton, rank: 2, is_chosen: false, reason: *open}
