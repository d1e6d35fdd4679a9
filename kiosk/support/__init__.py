"""Utilities for all packages: errors, translation, fonts, safe writes and child processes."""
