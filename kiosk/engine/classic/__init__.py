"""Classic Scrabble, for two to four players. It uses the same `Game` type as duplicate."""
