{{ config(materialized='ephemeral') }}

-- The source is written by stg_files.
-- depends_on: {{ ref('stg_files') }}
select * from {{ source('reader', 'rows') }}  -- noqa: AM04
