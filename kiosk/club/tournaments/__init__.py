"""Interclubs and championships. They have their own entrants, and leave the season alone."""
