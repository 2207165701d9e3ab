"""A whole installation in one file, which either database can write and either can restore.

The file is a zip of `manifest.json` and one `tables/NAME.jsonl` for each table. The manifest names
the migrations that had been applied, so a later release rebuilds those tables, loads the rows, and
then migrates them like any other database.
"""
