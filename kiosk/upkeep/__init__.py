"""Keeping the kiosk going: backups, the machine's health, and the service manager."""
