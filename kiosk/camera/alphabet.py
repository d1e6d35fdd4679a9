"""What a box on a slip can hold, in the order of the model's answers."""

from string import ascii_uppercase, digits

DIGITS = digits
LETTERS = ascii_uppercase
EMPTY = " "
# Written over, crossed out, circled or scribbled in.
ALTERED = "#"
CLASSES = DIGITS + LETTERS + EMPTY + ALTERED

BOX_PIXELS = 40
