"""Finding the playable words in a file, however it was saved."""
