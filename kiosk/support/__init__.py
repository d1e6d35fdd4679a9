"""What every room may use: errors, translation, fonts, safe writes and child processes."""
