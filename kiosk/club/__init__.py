"""Members, stored games, seasons and their documents. The SQL for them is in `store`."""
