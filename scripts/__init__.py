"""Tools for those who maintain the kiosk."""
