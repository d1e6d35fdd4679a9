"""All checks, in the order in which they run. They read the kiosk's Dutch, as a club does."""

from scripts.boot_check.checks import (
    installing,
    networks,
    recovery,
    showing,
    sounding,
    sticks,
    turns,
)

CHECKS = (
    *showing.CHECKS,
    *turns.CHECKS,
    *sounding.CHECKS,
    *sticks.CHECKS,
    *networks.CHECKS,
    *recovery.CHECKS,
    *installing.CHECKS,
)
