"""Runs the dbt project for a study and puts its results in place."""
