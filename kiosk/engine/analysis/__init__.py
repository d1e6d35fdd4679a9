"""What the computer makes of the moves that the search found."""
