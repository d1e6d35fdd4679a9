"""Lists what a box on a slip can hold. The model gives one score per class, in this order."""

from string import ascii_uppercase, digits

DIGITS = digits
LETTERS = ascii_uppercase
EMPTY = " "
# The class of a box that was overwritten, crossed out, circled or scribbled in.
ALTERED = "#"
CLASSES = DIGITS + LETTERS + EMPTY + ALTERED

# The width and height, in pixels, of the picture of one box that the model takes.
BOX_PIXELS = 40
