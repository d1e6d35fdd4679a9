"""The making of the default word list: its sources, Dutch spelling, and what is kept out."""
