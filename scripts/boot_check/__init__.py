"""Installs the kiosk on a Debian disk, boots that in QEMU, and checks it from outside."""
