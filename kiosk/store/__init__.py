"""The event log on disk. The only room that imports sqlite3."""
