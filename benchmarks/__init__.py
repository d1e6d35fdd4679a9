"""Speed and memory. Each module prints its figures, and exits 1 if it misses a target."""
