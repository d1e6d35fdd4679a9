"""The wall's colours. Every text has a contrast of at least 7:1 with its background."""

from dataclasses import dataclass

from kiosk.views.wall import ThemeName

Colour = tuple[int, int, int]

INK = (18, 18, 16)
WHITE = (255, 255, 255)
GOLD = (255, 208, 56)


@dataclass(frozen=True)
class Palette:
    """A set of colours. `text`, `quiet` and `accent` are readable on `background` and `panel`."""

    background: Colour
    panel: Colour
    text: Colour
    quiet: Colour
    accent: Colour


@dataclass(frozen=True)
class Theme:
    palette: Palette
    grid: Colour
    square: Colour
    # The colour of an empty square in the highlighted row or column of the word laid.
    lit_square: Colour


THEMES: dict[ThemeName, Theme] = {
    "dark": Theme(
        Palette((11, 20, 22), (27, 42, 45), (252, 250, 243), (184, 204, 202), GOLD),
        grid=(8, 44, 32),
        square=(24, 92, 66),
        lit_square=(70, 158, 112),
    ),
    "light": Theme(
        Palette((220, 230, 230), WHITE, INK, (54, 66, 66), (0, 76, 52)),
        grid=(26, 88, 62),
        square=(62, 140, 102),
        lit_square=(150, 214, 166),
    ),
}

# A signal recolours everything beside the board, so that players who do not hear it can see it.
FIRST_SIGNAL = Palette(GOLD, (255, 232, 150), INK, (66, 48, 0), (110, 10, 16))
SECOND_SIGNAL = Palette((140, 16, 28), (98, 8, 20), WHITE, (255, 230, 226), (255, 230, 140))
PAUSED = Palette((20, 58, 140), (12, 38, 100), WHITE, (220, 232, 255), (255, 226, 120))

# The premium squares have the same colours as on the players' own boards.
# The key is (of_word, factor), and the value is (background, text).
PREMIUMS: dict[tuple[bool, int], tuple[Colour, Colour]] = {
    (True, 2): ((244, 168, 184), (78, 8, 30)),
    (True, 3): ((172, 20, 30), WHITE),
    (True, 4): ((112, 10, 60), WHITE),
    (True, 5): ((250, 150, 70), INK),
    (False, 2): ((152, 206, 238), (6, 40, 76)),
    (False, 3): ((28, 70, 168), WHITE),
    (False, 4): ((20, 30, 98), WHITE),
    (False, 5): ((92, 44, 158), WHITE),
}

# The colours of a tile's face and of its edge.
TILE = ((252, 243, 220), (150, 122, 76))
NEW_TILE = (GOLD, INK)
BLANK_INK = (132, 0, 24)

ACCEPTED = (96, 214, 128)
REFUSED = (214, 24, 36)
QUESTION = (134, 196, 255)

MEDALS = {1: GOLD, 2: (206, 214, 220), 3: (226, 164, 112)}
