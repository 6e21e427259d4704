"""The gazetteer: a DuckDB database in the cache, built on first use."""
