"""The voice that announces the rack, the signals and the word laid."""
