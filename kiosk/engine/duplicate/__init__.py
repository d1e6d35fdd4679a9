"""The duplicate game: what leader and jury may do, and its honours."""
