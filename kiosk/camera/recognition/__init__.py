"""From the boxes of a slip to a reading."""
