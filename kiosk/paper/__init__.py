"""What enters or leaves the kiosk as a file."""
