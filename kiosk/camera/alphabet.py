"""The classes of content that a box on a slip can hold, in the order of the model's scores."""

from string import ascii_uppercase, digits

DIGITS = digits
LETTERS = ascii_uppercase
EMPTY = " "
# The class of a box that was overwritten, crossed out, circled or scribbled in.
ALTERED = "#"
CLASSES = DIGITS + LETTERS + EMPTY + ALTERED

# The model takes the picture of one box as a square with sides of this many pixels.
BOX_PIXELS = 40
