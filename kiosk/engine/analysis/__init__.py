"""Analyses the moves that the search found, and chooses among them."""
