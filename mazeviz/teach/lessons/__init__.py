"""Guided lessons: pages read from TOML files, and tasks that are checked against the search."""
