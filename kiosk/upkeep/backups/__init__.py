"""Making backups, keeping them on the card and on USB sticks, and restoring one."""
