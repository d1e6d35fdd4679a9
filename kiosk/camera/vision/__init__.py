"""Finds the slips in a picture, and cuts out and classifies their boxes."""
