"""Keeping the kiosk going: backups, health, the date, and what to do when it cannot start."""
