"""Scores of counts in cells and days. Nothing here knows of dbt."""
