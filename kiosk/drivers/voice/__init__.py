"""The voice that calls the rack, the signals and the word laid."""
