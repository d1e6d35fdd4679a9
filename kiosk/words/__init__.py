"""Reading word lists and keeping the ones that games were played with."""
