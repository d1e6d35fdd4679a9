"""The ordinary game for two to four, kept in the same `Game` as duplicate."""
