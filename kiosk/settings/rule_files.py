"""A club's own rule set: a TOML file with what differs from a built-in one."""

import json
import re
from dataclasses import asdict, replace
from os import PathLike, fspath
from typing import Annotated

from pydantic import Field, field_validator

from kiosk.engine.board import Layout
from kiosk.engine.classic.table import MOST_PLAYERS
from kiosk.engine.drawing import can_draw
from kiosk.engine.messages import RefusedError, quoted
from kiosk.engine.rules import Rules
from kiosk.engine.rulesets import LARGE_LAYOUT, STANDARD_LAYOUT, TILE_SETS, rule_set
from kiosk.engine.tiles import BLANK, IJ, TileSet
from kiosk.settings.classic import ClassicSettings
from kiosk.settings.parsing import LARGEST_TOML, parse_tables, validated
from kiosk.settings.section import Section
from kiosk.support.errors import KioskError, explain
from kiosk.support.files import typed_path
from kiosk.support.i18n import _
from kiosk.tables.textfiles import read_text

LAYOUTS = {"15x15": STANDARD_LAYOUT, "21x21": LARGE_LAYOUT}
SMALLEST_BOARD, LARGEST_BOARD = 5, 25
MOST_BLANKS = 6
# The most tiles that a tile set may have. In a larger set with few vowels, drawing a valid rack
# could take very long.
MOST_TILES = 500

_TILE = re.compile(rf"(?:[A-Z{IJ}][1-9][0-9]{{0,2}}/[0-9]{{1,2}}|\?[0-9]/0)")
_SQUARE = re.compile(r"\.|[LW][2-9]")
Turns = Annotated[int, Field(ge=0, le=99)]
# The keys of a rule file that are copied unchanged to the `Rules` field of the same name.
_SAME_AS_IN_RULES = (
    "rack_size",
    "full_rack_bonus",
    "two_of_each_until",
    "keeps_leftovers",
    "allows_short_racks",
    "deals_one_blank",
    "swaps_blanks",
    "lays_top",
)
_ONLY_IN_DUPLICATE = {"turns", "break_after", *_SAME_AS_IN_RULES} - {"rack_size", "full_rack_bonus"}


class RuleFile(Section):
    base: str = "duplicate"
    # The name of a built-in tile set, or every letter with its count and value.
    tiles: str | None = None
    double_set: bool = False
    vowels: str | None = None
    y_is_ij: bool | None = None
    i_and_j: bool | None = None
    # The name of a built-in board, or its rows, one per line.
    board: str | None = None
    rack_size: Annotated[int, Field(ge=2, le=10)] | None = None
    full_rack_bonus: Annotated[int, Field(ge=0, le=999)] | None = None
    turns: Turns | None = None
    break_after: Turns | None = None
    two_of_each_until: Turns | None = None
    keeps_leftovers: bool | None = None
    allows_short_racks: bool | None = None
    deals_one_blank: bool | None = None
    swaps_blanks: bool | None = None
    lays_top: bool | None = None
    classic: ClassicSettings = ClassicSettings()

    @field_validator("tiles")
    @classmethod
    def _are_tiles(cls, text: str | None) -> str | None:
        return text if text is None or text in TILE_SETS else str(_own_tiles(text))

    @field_validator("vowels")
    @classmethod
    def _are_letters(cls, text: str) -> str:
        letters = re.sub(r"[\s,]", "", text.upper()).replace("IJ", IJ)
        if not re.fullmatch(f"[A-Z{IJ}]+", letters):
            raise ValueError(_("Write the vowels as letters, such as AEIOU."))
        return "".join(dict.fromkeys(letters))

    @field_validator("board")
    @classmethod
    def _is_a_board(cls, text: str | None) -> str | None:
        if not text or text in LAYOUTS:
            return text
        return "\n".join(_own_layout(text).rows)

    def as_rules(self) -> Rules:
        """Returns the rules. Raises RefusedError or KioskError if they make a game impossible."""
        rules = self.applied_to(rule_set(self.base))
        if rules.classic:
            if unused := sorted(self.model_fields_set & _ONLY_IN_DUPLICATE):
                raise KioskError(_("{key} does nothing in a classic game.", key=unused[0]))
            return self.classic.applied_to(rules)
        if self.classic != ClassicSettings():
            raise KioskError(_("The table [classic] needs a classic rule set as its base."))
        return rules

    def applied_to(self, rules: Rules) -> Rules:
        given = self.model_dump(include=set(_SAME_AS_IN_RULES), exclude_none=True)
        rules = replace(
            rules,
            tiles=self._tiles(rules.tiles),
            layout=self._layout(rules.layout),
            turn_limit=_turn_number(self.turns, rules.turn_limit),
            break_after=_turn_number(self.break_after, rules.break_after),
            **given,
        )
        _check_playable(rules)
        return rules

    def _layout(self, layout: Layout) -> Layout:
        if not self.board:
            return layout
        return LAYOUTS.get(self.board) or _own_layout(self.board)

    def _tiles(self, tiles: TileSet) -> TileSet:
        if self.tiles:
            tiles = TILE_SETS.get(self.tiles) or _own_tiles(self.tiles)
        tiles = replace(
            tiles,
            vowels=self.vowels or tiles.vowels,
            y_is_ij=tiles.y_is_ij if self.y_is_ij is None else self.y_is_ij,
            allows_i_and_j=tiles.allows_i_and_j if self.i_and_j is None else self.i_and_j,
        )
        return tiles.doubled() if self.double_set else tiles


def load_rules(name: str | PathLike[str]) -> Rules:
    """Loads a built-in rule set by name, or a TOML rule file by path."""
    path = typed_path(fspath(name))
    if path.suffix.lower() != ".toml":
        return rule_set(fspath(name))
    text = read_text(path, LARGEST_TOML)
    try:
        return parse_rules(text)
    except (KioskError, RefusedError) as error:
        raise KioskError(f"{path}: {explain(error)}") from error


def parse_rules(text: str) -> Rules:
    return validated(RuleFile, parse_tables(text)).as_rules()


def changes_of(rules: Rules) -> list[str]:
    """Returns how these rules differ from their built-in rule set, as lines of TOML.

    Rules that do not affect a replay, such as the clock, are left out.
    """
    own, base = _as_keys(rules), _as_keys(rule_set(rules.name))
    if own["tiles"] != base["tiles"]:
        # A file that lists its own tiles gets default vowels, not those of the built-in set. So
        # compare with those defaults to decide whether `vowels` must be written.
        base["vowels"] = _own_tiles(str(rules.tiles)).vowels
    return [
        f"{key} = {json.dumps(value, ensure_ascii=False)}"
        for key, value in own.items()
        if value != base[key]
    ]


def _turn_number(given: int | None, default: int | None) -> int | None:
    """Converts a turn number from a rule file to its value in `Rules`.

    In a file, 0 means no turn limit or no break. `Rules` uses None for that.
    """
    if given is None:
        return default
    return given or None


def _as_keys(rules: Rules) -> dict[str, object]:
    tiles, house = rules.tiles, asdict(rules.classic) if rules.classic else {}
    names = {layout: name for name, layout in LAYOUTS.items()}
    keys = {
        "tiles": str(tiles),
        "vowels": tiles.vowels,
        "y_is_ij": tiles.y_is_ij,
        "i_and_j": tiles.allows_i_and_j,
        "board": names.get(rules.layout) or "\n".join(rules.layout.rows),
        "classic.one_blank_a_word": rules.one_blank_a_word,
    }
    keys |= {f"classic.{key}": value for key, value in house.items() if key != "has_clock"}
    return keys | {key: getattr(rules, key) for key in _SAME_AS_IN_RULES}


def _own_tiles(text: str) -> TileSet:
    entries = re.sub(r"\bIJ", IJ, text.upper().replace(",", " ")).split()
    for entry in entries or [""]:
        if not _TILE.fullmatch(entry):
            raise ValueError(
                _(
                    "{text} is no tile. Write letter, count and value, as in A6/1 ?2/0, or choose "
                    "from {names}.",
                    text=quoted(entry),
                    names=", ".join(TILE_SETS),
                )
            )
        if sum(other[0] == entry[0] for other in entries) > 1:
            raise ValueError(_("The tile {tile} is listed twice.", tile=entry[0]))
    tiles = TileSet.parse(" ".join(entries))
    return replace(tiles, vowels=tiles.vowels + (IJ if IJ in tiles.letters else ""))


def _own_layout(text: str) -> Layout:
    rows = [line.upper().split() for line in text.splitlines() if line.strip()]
    if not (SMALLEST_BOARD <= len(rows) <= LARGEST_BOARD and len(rows) % 2):
        raise ValueError(
            _(
                "A board has an odd number of rows from {least} to {most}, a line each, or is one "
                "of {names}.",
                least=SMALLEST_BOARD,
                most=LARGEST_BOARD,
                names=", ".join(LAYOUTS),
            )
        )
    for number, row in enumerate(rows, 1):
        for mark in row:
            if not _SQUARE.fullmatch(mark):
                raise ValueError(
                    _(
                        "Row {row}: {text} is no square; write ., L2 or W3.",
                        row=number,
                        text=quoted(mark),
                    )
                )
        if len(row) != len(rows):
            raise ValueError(
                _(
                    "Row {row} has {count} squares, not {size}.",
                    row=number,
                    count=len(row),
                    size=len(rows),
                )
            )
    return Layout(tuple(" ".join(row) for row in rows))


def _check_playable(rules: Rules) -> None:
    tiles, bag = rules.tiles, rules.tiles.full_bag()
    if bag.total() < MOST_PLAYERS * rules.rack_size or not can_draw(bag, rules):
        raise KioskError(_("These tiles are too few, or lack vowels or consonants."))
    if bag.total() > MOST_TILES:
        raise KioskError(_("A set has at most {limit} tiles.", limit=MOST_TILES))
    if rules.two_of_each_until and rules.rack_size < 4:
        raise KioskError(_("Two vowels and two consonants need a rack of at least four tiles."))
    if bag[BLANK] > MOST_BLANKS:
        raise KioskError(_("A set has at most {limit} blanks.", limit=MOST_BLANKS))
    if tiles.y_is_ij and (IJ in tiles.letters or "Y" not in tiles.letters):
        raise KioskError(_("Y can stand for IJ only in a set with a Y and without an IJ tile."))
    if not (tiles.allows_i_and_j or tiles.ij_tile):
        raise KioskError(_("I and J can be forbidden only where one tile stands for IJ."))
