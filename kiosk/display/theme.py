"""The wall's colours. The board has those of the club's own boards."""

Colour = tuple[int, int, int]

BACKGROUND = (14, 26, 23)
PANEL = (29, 47, 42)
TEXT = (250, 248, 240)
QUIET_TEXT = (190, 208, 200)
ACCENT = (255, 214, 74)
INK = (20, 20, 20)

PLAIN_SQUARE = (31, 104, 72)
# Background and label for a doubling, and for anything more.
DOUBLE_WORD = ((238, 160, 178), (84, 14, 36))
HIGHER_WORD = ((176, 28, 36), TEXT)
DOUBLE_LETTER = ((146, 200, 234), (10, 48, 82))
HIGHER_LETTER = ((30, 72, 168), TEXT)

TILE = (250, 240, 214)
NEW_TILE = ACCENT
BLANK_INK = (150, 0, 20)
