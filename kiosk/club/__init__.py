"""Members, seasons and statistics."""
