"""A simulated evening. Only people, pins, the serial line and the passing of time are made up."""
