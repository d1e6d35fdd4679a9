"""What a box on a slip can hold: a digit, a letter, nothing, or a correction.

The handwriting model gives a score to each of these, in the order of `CLASSES`.
"""

from string import ascii_uppercase, digits

DIGITS = digits
LETTERS = ascii_uppercase
EMPTY = " "
# Stands for a box that was overwritten, crossed out, circled or scribbled in.
ALTERED = "#"
CLASSES = DIGITS + LETTERS + EMPTY + ALTERED

# The width and height, in pixels, of the picture of one box that the model takes.
BOX_PIXELS = 40
