"""The duplicate game: the commands of leader and jury, and each player's statistics."""
