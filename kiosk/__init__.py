"""A kiosk that runs a duplicate Scrabble evening."""
