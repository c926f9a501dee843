"""Looking after a world: backups, the move to PostgreSQL, and throwing away what is old."""
