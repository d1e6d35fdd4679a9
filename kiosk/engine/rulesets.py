"""The built-in boards, tiles and rule sets."""

from dataclasses import replace

from kiosk.engine.board import Layout
from kiosk.engine.messages import UnreadableError, quoted
from kiosk.engine.rules import ClassicRules, EndRacks, Rules
from kiosk.engine.tiles import IJ, TileSet

STANDARD_LAYOUT = Layout(
    (
        "W3 .  .  L2 .  .  .  W3 .  .  .  L2 .  .  W3",
        ".  W2 .  .  .  L3 .  .  .  L3 .  .  .  W2 . ",
        ".  .  W2 .  .  .  L2 .  L2 .  .  .  W2 .  . ",
        "L2 .  .  W2 .  .  .  L2 .  .  .  W2 .  .  L2",
        ".  .  .  .  W2 .  .  .  .  .  W2 .  .  .  . ",
        ".  L3 .  .  .  L3 .  .  .  L3 .  .  .  L3 . ",
        ".  .  L2 .  .  .  L2 .  L2 .  .  .  L2 .  . ",
        "W3 .  .  L2 .  .  .  W2 .  .  .  L2 .  .  W3",
        ".  .  L2 .  .  .  L2 .  L2 .  .  .  L2 .  . ",
        ".  L3 .  .  .  L3 .  .  .  L3 .  .  .  L3 . ",
        ".  .  .  .  W2 .  .  .  .  .  W2 .  .  .  . ",
        "L2 .  .  W2 .  .  .  L2 .  .  .  W2 .  .  L2",
        ".  .  W2 .  .  .  L2 .  L2 .  .  .  W2 .  . ",
        ".  W2 .  .  .  L3 .  .  .  L3 .  .  .  W2 . ",
        "W3 .  .  L2 .  .  .  W3 .  .  .  L2 .  .  W3",
    )
)

# The 21 x 21 board is our own design: the standard board with three rings of squares around it.
# Each string below is the left half of the top side of one ring, outermost ring first. The rest of
# the ring follows by symmetry.
_RINGS = (
    "W5 .  .  L2 .  .  .  L3 .  .  W4",
    ".  W2 .  .  L4 .  .  .  L5 .  . ",
    ".  .  W2 .  .  L3 .  .  .  L2 . ",
)


def _large_layout() -> Layout:
    size, inner = 21, [row.split() for row in STANDARD_LAYOUT.rows]

    def mark(row: int, column: int) -> str:
        ring, along = sorted((min(row, size - 1 - row), min(column, size - 1 - column)))
        if ring < len(_RINGS):
            return _RINGS[ring].split()[along]
        return inner[row - len(_RINGS)][column - len(_RINGS)]

    rows = (" ".join(mark(row, column) for column in range(size)) for row in range(size))
    return Layout(tuple(rows))


LARGE_LAYOUT = _large_layout()

DUTCH_TILES = TileSet.parse(
    "A6/1 B2/3 C2/5 D5/2 E18/1 F2/4 G3/3 H2/4 I4/1 J2/4 K3/3 L3/3 M3/3 N10/1 "
    "O6/1 P2/3 Q1/10 R5/2 S5/2 T5/2 U3/4 V2/4 W2/5 X1/8 Y1/8 Z2/4 ?2/0"
)

FRENCH_TILES = TileSet.parse(
    "A9/1 B2/3 C2/3 D3/2 E15/1 F2/4 G2/2 H2/4 I8/1 J1/8 K1/10 L5/1 M3/2 N6/1 "
    "O6/1 P2/3 Q1/8 R6/1 S6/1 T6/1 U6/1 V2/4 W1/10 X1/10 Y1/10 Z1/10 ?2/0"
)

ENGLISH_TILES = TileSet.parse(
    "A9/1 B2/3 C2/3 D4/2 E12/1 F2/4 G3/2 H2/4 I9/1 J1/8 K1/5 L4/1 M2/3 N6/1 "
    "O8/1 P2/3 Q1/10 R6/1 S4/1 T6/1 U4/1 V2/4 W2/4 X1/8 Y2/4 Z1/10 ?2/0"
)

TILE_SETS = {
    "dutch": DUTCH_TILES,
    "dutch-ij": replace(DUTCH_TILES.changed(f"F1/4 G3/2 S4/2 {IJ}2/4"), vowels=f"AEIOU{IJ}"),
    "frisian": DUTCH_TILES.changed("Q0/0"),
    "frisian-q-blank": DUTCH_TILES.changed("Q0/0 ?3/0"),
    "french": FRENCH_TILES,
    "english": ENGLISH_TILES,
}

DUPLICATE = Rules("duplicate", STANDARD_LAYOUT, DUTCH_TILES)

FRENCH = Rules(
    "french",
    STANDARD_LAYOUT,
    FRENCH_TILES,
    turn_limit=None,
    two_of_each_until=15,
    keeps_leftovers=True,
    allows_short_racks=True,
    swaps_blanks=False,
    lays_top=True,
)

FRENCH_JOKER = replace(FRENCH, name="french-joker", deals_one_blank=True, swaps_blanks=True)

CLASSIC = Rules(
    "classic",
    STANDARD_LAYOUT,
    DUTCH_TILES,
    turn_limit=None,
    break_after=None,
    swaps_blanks=False,
    classic=ClassicRules(),
)

# The rules of English-language tournaments. Game files in the GCG format assume these rules.
CLASSIC_ENGLISH = replace(
    CLASSIC,
    name="classic-english",
    tiles=ENGLISH_TILES,
    classic=ClassicRules(challenge_bonus=5, passes=3, end_racks=EndRacks.DOUBLED),
)

RULE_SETS = {
    rules.name: rules for rules in (DUPLICATE, FRENCH, FRENCH_JOKER, CLASSIC, CLASSIC_ENGLISH)
}


def rule_set(name: str) -> Rules:
    try:
        return RULE_SETS[name.strip().lower()]
    except KeyError:
        raise UnreadableError(
            "There is no rule set {name}; choose from {names}.",
            name=quoted(name),
            names=", ".join(RULE_SETS),
        ) from None
