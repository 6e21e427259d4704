sources:
  - name: gazetteer
    description: >
      The reference geography: GeoNames' towns and admin units, Natural Earth's outlines,
      and the files under the study's `places.gazetteer`. It is a DuckDB database in the
      cache folder, built on first use and attached read-only.
    database: "{{ '' if target.type == 'spark' else 'gazetteer' }}"
    schema: "{{ 'gazetteer' if target.type == 'spark' else 'main' }}"
    tables:
      - name: towns
        description: One row per town, village or district of a city.
        columns:
          - {name: town_id, data_type: bigint, description: The town's number.}
          - {name: name, data_type: string, description: Its own name.}
          - {name: latitude, data_type: double, description: Degrees north.}
          - {name: longitude, data_type: double, description: Degrees east.}
          - {name: population, data_type: bigint, description: 'Its people, or 0 if unknown.'}
          - {name: country, data_type: string, description: ISO 3166 alpha-2 code.}
          - {name: admin1_id, data_type: string, description: Its first-level unit.}
          - {name: admin2_id, data_type: string, description: Its second-level unit.}
          - name: city_id
            data_type: bigint
            description: The city of which it is a district, or else the town itself.
          - name: is_postal
            data_type: boolean
            description: Whether only US addresses know it, so that its point is rough.
          - name: is_counted
            data_type: boolean
            description: >
              Whether its people count towards a total: it has some, and is neither a
              district of a city nor a postal name.
      - name: units
        description: One row per country, first-level unit and second-level unit.
        columns:
          - name: unit_id
            data_type: string
            description: GeoNames' code, such as `US`, `US.IL` or `US.IL.031`.
          - {name: unit_key, data_type: integer, description: The unit's number.}
          - {name: label, data_type: string, description: The key on which its names agree.}
          - {name: label_code, data_type: integer, description: The label's number.}
          - {name: has_outline, data_type: boolean, description: Whether `tiles` has it as an admin-1 unit.}
          - {name: level, data_type: string, description: '`country`, `admin1` or `admin2`.'}
          - {name: name, data_type: string, description: Its own name.}
          - {name: country, data_type: string, description: ISO 3166 alpha-2 code.}
          - {name: latitude, data_type: double, description: 'Its central point, if known.'}
          - {name: longitude, data_type: double, description: 'Its central point, if known.'}
      - name: outlines
        description: One row per country, and per first-level unit whose outline is known.
        columns:
          - {name: level, data_type: string, description: '`country` or `admin1`.'}
          - {name: country, data_type: string, description: ISO 3166 alpha-2 code.}
          - {name: admin1_id, data_type: string, description: 'The unit, or NULL for a country.'}
          - {name: shape, data_type: geometry, description: Longitude is x and latitude y.}
      - name: tiles
        description: One row per piece of an outline, cut along the half-degree cells.
      - name: country_cells
        description: >
          One row per country and half-degree cell that overlaps it or holds one of its
          towns.
        columns:
          - {name: country, data_type: string, description: ISO 3166 alpha-2 code.}
          - {name: gid, data_type: bigint, description: PRIO-GRID's number for the cell.}
      - name: borders
        description: One row per outline, simplified for maps.
        columns:
          - {name: level, data_type: string, description: '`country` or `admin1`.'}
          - {name: country, data_type: string, description: ISO 3166 alpha-2 code.}
          - name: admin1_id
            data_type: string
            description: NULL for a country, and for a province that GeoNames lacks.
          - {name: wkb, data_type: blob, description: The outline as well-known binary.}
