"""Everything that is kept: the database, replay files, settings and statistics."""
