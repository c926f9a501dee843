"""Runs an encounter on the combat core, for the Coliseum, a table, a lesson or a season."""
