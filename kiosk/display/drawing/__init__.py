"""Laying out text and shapes, and painting them. Nothing here knows the game."""
