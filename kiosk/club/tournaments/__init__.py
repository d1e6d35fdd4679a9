"""Interclub matches and championships. They have their own entrants, and do not affect seasons."""
