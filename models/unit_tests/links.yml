unit_tests:
  - name: a_node_links_to_the_bundles_that_it_may_reach
    model: int_match_links
    given:
      - input: ref('stg_clauses')
        rows:
          - rule_key: 1
            clause_number: 0
            timing: dated
            days: 1
            reach_km: 25
            uses_type: false
            lacks_unit: false
      # Two battles, 10 km apart, on day 100. A cube ends at x = 0.
      - input: ref('int_gold_bundles')
        format: csv
        rows: |
          rule_key,clause_number,bundle_key,first_day,last_day,type_pole,type_compared,admin1_compared,admin2_compared,x,y,z
          1,0,7,100,100,-1,0,0,0,5,0,0
          1,0,7,100,100,-1,0,0,0,15,0,0
      - input: ref('int_match_nodes')
        format: csv
        rows: |
          node_key,dataset_key,timing,first_day,last_day,type_pole,x,y,z
          1,1,dated,99,99,0,10,0,0
          2,1,dated,101,101,-1,-10,0,0
          3,1,dated,100,100,0,-20,0,0
          4,1,dated,100,100,0,-20.1,0,0
          5,1,dated,102,102,0,10,0,0
          6,1,dated,100,100,1,10,0,0
          7,0,dated,100,100,0,10,0,0
    expect:
      # 4 is too far, 5 too late, 6 a protest, and 7 the gold list's own.
      rows:
        - {node_key: 1, bundle_key: 7, is_whole: true}
        - {node_key: 2, bundle_key: 7, is_whole: true}
        - {node_key: 3, bundle_key: 7, is_whole: false}
