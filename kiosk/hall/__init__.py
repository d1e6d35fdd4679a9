"""The running evening: the one writer, the clock, and the views it publishes."""
