"""What the report and the exports share: queries, map geometry and wording."""
