"""Making backups, keeping them on the SD card and on USB sticks, and restoring one."""
