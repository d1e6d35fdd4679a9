"""From a picture to the boxes of each slip in it."""
