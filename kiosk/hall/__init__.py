"""The running evening: the writer thread that alone changes the game, the clock, and the views."""
