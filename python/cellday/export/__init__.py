"""`cellday export`: events, tables and figures from a finished run."""
