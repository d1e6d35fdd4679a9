"""Building what the players are shown."""
