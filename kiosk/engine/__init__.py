"""The rules of the game. Pure: no I/O, no clock and no randomness of its own."""
