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
    *turns.TURN_CHECKS,
    *sounding.CHECKS,
    *sticks.CHECKS,
    *networks.CHECKS,
    *recovery.CHECKS,
    *turns.EVENING_CHECKS,
    *installing.CHECKS,
)
