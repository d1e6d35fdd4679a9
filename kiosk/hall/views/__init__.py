"""Building what the wall and the jury are shown."""
