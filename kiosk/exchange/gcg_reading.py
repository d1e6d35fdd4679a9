"""Parses GCG, the file format in which Scrabble programs exchange classic games."""

import re
from dataclasses import dataclass, field, replace
from datetime import date
from pathlib import Path

from kiosk.engine.classic.decide import MOST_TURNS
from kiosk.engine.messages import quoted
from kiosk.engine.rules import EndRacks, Rules
from kiosk.engine.rulesets import CLASSIC_ENGLISH, DUTCH_TILES, FRENCH_TILES
from kiosk.exchange.gcg_players import IN_BRACKETS, GcgPlayers
from kiosk.settings.rule_files import parse_rules
from kiosk.support.errors import KioskError, at_line
from kiosk.support.files import MEGABYTE
from kiosk.support.i18n import _
from kiosk.tables.textfiles import decode

SUFFIX = ".gcg"
LARGEST_GCG = MEGABYTE
# One turn takes up to four lines: the move, then a challenge or a veto, and a penalty.
_MOST_LINES = 4 * MOST_TURNS

_PLAYER = re.compile(r"#player([0-9])\s+(\S+)\s*(.*)", re.IGNORECASE)
# Lines that only the kiosk writes. Other programs ignore them.
_KIOSK_LINE = re.compile(r"#kiosk-(rule|day|swap|veto)(?![\w-])\s*(.*)")
_EVENT = re.compile(r">([^:]+):(.*)")
# Some programs write a loss as +-10.
_POINTS = re.compile(r"\+?-?[0-9]{1,18}")
# Captures the name of the word list or language, such as ODS in "ODS9" or FRA in "FRA24". That name
# selects the tile set.
_LANGUAGE = re.compile(r"#(?:lexicon|tile-distribution)\s+([^\W\d_]+).*", re.IGNORECASE)
_TILES = {
    **dict.fromkeys(("ods", "fra", "fr", "french", "francais", "français"), FRENCH_TILES),
    **dict.fromkeys(("swl", "dsw", "opentaal", "nl", "dutch", "nederlands"), DUTCH_TILES),
}


@dataclass(frozen=True)
class Line:
    number: int
    player: int
    # The fields between the player's name and the points.
    fields: tuple[str, ...]
    points: int = 0
    # The player's total so far; None on a #kiosk line.
    total: int | None = None

    @property
    def is_end_rack(self) -> bool:
        last = self.fields[-1].lower()
        is_in_brackets = self.total is not None and bool(IN_BRACKETS.fullmatch(last))
        return is_in_brackets and last not in ("(challenge)", "(time)")


@dataclass
class Gcg:
    path: Path
    rules: Rules = CLASSIC_ENGLISH
    day: date | None = None
    names: dict[int, str] = field(default_factory=dict)
    lines: list[Line] = field(default_factory=list)


def read_gcg(path: Path, content: bytes, rules: Rules | None = None) -> Gcg:
    """Parses a GCG file.

    If `rules` is None, it uses the rules in the file's #kiosk-rule lines. A file without such lines
    gets English tournament rules, with the tile set that suits its word list.
    """
    if len(content) > LARGEST_GCG:
        raise KioskError(
            _("{file} is larger than {size} MB.", file=path, size=LARGEST_GCG // MEGABYTE)
        )
    players, own_rules = GcgPlayers(), dict[int, str]()
    gcg = Gcg(path, names=players.names)
    for number, text in enumerate(map(str.strip, decode(content, path).split("\n")), 1):
        with at_line(path, number):
            # A line that matches none of the patterns below is a note, and is skipped.
            if found := _PLAYER.fullmatch(text):
                players.add(int(found[1]), found[2], found[3])
            elif found := _EVENT.fullmatch(text):
                gcg.lines.append(_line(number, found[1], found[2].split(), players))
            elif found := _LANGUAGE.fullmatch(text):
                gcg.rules = replace(gcg.rules, tiles=_TILES.get(found[1].lower(), gcg.rules.tiles))
            elif (found := _KIOSK_LINE.fullmatch(text)) and found[1] == "rule":
                own_rules[number] = found[2]
            elif found:
                _take_kiosk_line(gcg, number, found[1], found[2])
            elif text.startswith(">") or _is_move_without_mark(text, players):
                raise KioskError(_("A move begins with >, the player's nickname and a colon."))
            if len(gcg.lines) > _MOST_LINES:
                raise KioskError(_("A game has at most {limit} turns.", limit=MOST_TURNS))
    if sorted(gcg.names) != [*range(1, max(2, len(gcg.names)) + 1)] or not gcg.lines:
        raise KioskError(
            _("{file} is no GCG file: it lacks #player1, #player2 or moves.", file=path)
        )
    if own_rules and not rules:
        with at_line(path, min(own_rules)):
            rules = parse_rules("\n".join(own_rules.values()))
    gcg.rules = _with_end_racks_as_written(rules or gcg.rules, gcg.lines)
    if gcg.rules.classic is None:
        raise KioskError(_("A GCG file holds a classic game; choose a classic rule set."))
    return gcg


def _is_move_without_mark(text: str, players: GcgPlayers) -> bool:
    """Whether a line is a move whose leading ">" is missing. Such a line looks like a note."""
    nickname, _colon, rest = text.partition(":")
    return bool(players.called(nickname.strip(' "'))) and _points_at(rest.split()) is not None


def _line(number: int, nickname: str, fields: list[str], players: GcgPlayers) -> Line:
    at = _points_at(fields)
    if at is None:
        raise KioskError(_("A move ends with its points and the total, such as +24 56."))
    points, total = (int(text.removeprefix("+")) for text in fields[at : at + 2])
    player = players.whose(nickname, fields[at - 1], points, total)
    return Line(number, player, tuple(fields[:at]), points, total)


def _points_at(fields: list[str]) -> int | None:
    """Returns the index of the field with the points, or None if there is none.

    The next field is the running total. Any fields after that are a remark.
    """
    for at in range(1, len(fields) - 1):
        # In "AEKLRST -3 +0 26" the -3 is not the points: it means that three tiles are exchanged.
        follows_rack = at == 1 and not fields[0].startswith(("-", "("))
        if not follows_rack and all(map(_POINTS.fullmatch, fields[at : at + 2])):
            return at
    return None


def _with_end_racks_as_written(rules: Rules, lines: list[Line]) -> Rules:
    """Infers from the file how leftover tiles are scored, since programs differ in this."""
    if rules.classic is None or rules.classic.end_racks is EndRacks.NONE:
        return rules
    ends = [line for line in lines if line.is_end_rack]
    values = rules.tiles.values
    left = sum(values.get(tile, 0) for line in ends if line.points for tile in line.fields[-1])
    if any(line.points < 0 for line in ends):
        way = EndRacks.STANDARD
    elif left and sum(line.points for line in ends) == 2 * left:
        way = EndRacks.DOUBLED
    else:
        return rules
    return replace(rules, classic=replace(rules.classic, end_racks=way))


def _take_kiosk_line(gcg: Gcg, number: int, key: str, value: str) -> None:
    if key != "day":
        gcg.lines.append(Line(number, 0, (f"#{key}", value)))
        return
    try:
        gcg.day = date.fromisoformat(value)
    except ValueError as error:
        raise KioskError(_("{text} is no value for {key}.", text=quoted(value), key=key)) from error
