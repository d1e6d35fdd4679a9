"""What a box on a slip can hold, in the order of the model's scores."""

from string import ascii_uppercase, digits

DIGITS = digits
LETTERS = ascii_uppercase
EMPTY = " "
# The class of a box that was overwritten, crossed out, circled or scribbled in.
ALTERED = "#"
CLASSES = DIGITS + LETTERS + EMPTY + ALTERED

# The width and height of the picture of one box that the model is given.
BOX_PIXELS = 40
