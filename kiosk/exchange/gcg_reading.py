"""A GCG file, in which Scrabble programs exchange classic games, as lines that can be played."""

import re
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

from kiosk.engine.classic.decide import MOST_TURNS
from kiosk.engine.classic.table import MOST_PLAYERS
from kiosk.engine.messages import quoted
from kiosk.engine.rules import Rules
from kiosk.engine.rulesets import CLASSIC_ENGLISH
from kiosk.settings.rule_files import parse_rules
from kiosk.support.errors import KioskError, at_line
from kiosk.support.files import MEGABYTE
from kiosk.support.i18n import _
from kiosk.tables.textfiles import decode

SUFFIX = ".gcg"
LARGEST_GCG = MEGABYTE
# A turn may be followed by a challenge or a veto, and by a penalty.
_MOST_LINES = 4 * MOST_TURNS

_PLAYER = re.compile(r"#player([0-9])\s+(\S+)\s*(.*)", re.IGNORECASE)
# Lines that only the kiosk writes. Other programs ignore them.
_KIOSK_LINE = re.compile(r"#kiosk-(rule|day|swap|veto)(?![\w-])\s*(.*)")
_EVENT = re.compile(r">([^:]+):(.*)")
# Some programs write a loss as +-10.
_POINTS = re.compile(r"\+?(-?[0-9]{1,18})")


@dataclass(frozen=True)
class Line:
    number: int
    player: int
    # What stands between the name and the points.
    fields: tuple[str, ...]
    points: int = 0
    # The player's total so far; None on a #kiosk line.
    total: int | None = None


@dataclass
class Gcg:
    path: Path
    rules: Rules = CLASSIC_ENGLISH
    day: date | None = None
    names: dict[int, str] = field(default_factory=dict)
    lines: list[Line] = field(default_factory=list)


def read_gcg(path: Path, content: bytes, rules: Rules | None = None) -> Gcg:
    """Without `rules`, those that the kiosk wrote into the file, or else the English ones."""
    if len(content) > LARGEST_GCG:
        raise KioskError(
            _("{file} is larger than {size} MB.", file=path, size=LARGEST_GCG // MEGABYTE)
        )
    gcg, nicknames, own_rules = Gcg(path), dict[str, int](), dict[int, str]()
    for number, text in enumerate(map(str.strip, decode(content, path).split("\n")), 1):
        with at_line(path, number):
            # A line that matches none of these is a note, and is skipped.
            if found := _PLAYER.fullmatch(text):
                _take_player(gcg, nicknames, int(found[1]), found[2], found[3])
            elif found := _EVENT.fullmatch(text):
                gcg.lines.append(_line(number, _player(found[1], nicknames), found[2].split()))
            elif (found := _KIOSK_LINE.fullmatch(text)) and found[1] == "rule":
                own_rules[number] = found[2]
            elif found:
                _take_kiosk_line(gcg, number, found[1], found[2])
            elif text.startswith(">") or _is_move_without_mark(text, nicknames):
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
    gcg.rules = rules or gcg.rules
    if gcg.rules.classic is None:
        raise KioskError(_("A GCG file holds a classic game; choose a classic rule set."))
    return gcg


def _is_move_without_mark(text: str, nicknames: dict[str, int]) -> bool:
    """Whether a line is a move that lacks its ">". Taken for a note, it would be lost."""
    nickname, _colon, rest = text.partition(":")
    figures = [each for each in rest.split()[-2:] if _POINTS.fullmatch(each)]
    return nickname.strip(' "').casefold() in nicknames and len(figures) == 2


def _take_player(
    gcg: Gcg, nicknames: dict[str, int], player: int, nickname: str, name: str
) -> None:
    if not 1 <= player <= MOST_PLAYERS:
        raise KioskError(_("A classic game has two to four players."))
    if player in gcg.names or nickname.casefold() in nicknames:
        raise KioskError(_("This player is named twice."))
    nicknames[nickname.casefold()], gcg.names[player] = player, name or nickname


def _player(nickname: str, nicknames: dict[str, int]) -> int:
    nickname = nickname.strip()
    if nickname.casefold() not in nicknames:
        raise KioskError(_("No #player line above has the nickname {text}.", text=quoted(nickname)))
    return nicknames[nickname.casefold()]


def _line(number: int, player: int, fields: list[str]) -> Line:
    figures = [int(found[1]) for text in fields[-2:] if (found := _POINTS.fullmatch(text))]
    if len(figures) < 2 or len(fields) < 3:
        raise KioskError(_("A move ends with its points and the total, such as +24 56."))
    return Line(number, player, tuple(fields[:-2]), *figures)


def _take_kiosk_line(gcg: Gcg, number: int, key: str, value: str) -> None:
    if key != "day":
        gcg.lines.append(Line(number, 0, (f"#{key}", value)))
        return
    try:
        gcg.day = date.fromisoformat(value)
    except ValueError as error:
        raise KioskError(_("{text} is no value for {key}.", text=quoted(value), key=key)) from error
