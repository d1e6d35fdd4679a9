"""The public API that other Python programs may rely on. Every other module is internal.

>>> rules = load_rules("duplicate")
>>> place(parse_move("TAFEL H8 H"), Board.empty(15), "AEFKLST", rules).score
28
"""

import json
from os import PathLike, fspath
from pathlib import Path
from typing import Any

from kiosk.engine.board import Axis, Board, Direction, Square
from kiosk.engine.lexicon import Lexicon
from kiosk.engine.messages import IllegalMoveError, RefusedError, UnreadableError
from kiosk.engine.moves import Move, Placement, place
from kiosk.engine.notation import format_move, parse_board, parse_move, parse_rack
from kiosk.engine.rules import Rules
from kiosk.engine.search import MoveList, ScoredMove, Search
from kiosk.exchange.checking import check_files
from kiosk.exchange.game_export import result_json
from kiosk.settings.rule_files import load_rules
from kiosk.support.errors import KioskError
from kiosk.support.files import DataFolder
from kiosk.words.built_in import DEFAULT
from kiosk.words.library import Library

__all__ = [
    "Axis",
    "Board",
    "Direction",
    "IllegalMoveError",
    "KioskError",
    "Lexicon",
    "Move",
    "MoveList",
    "Placement",
    "RefusedError",
    "Rules",
    "ScoredMove",
    "Search",
    "Square",
    "UnreadableError",
    "check",
    "format_move",
    "load_rules",
    "load_words",
    "parse_board",
    "parse_move",
    "parse_rack",
    "place",
]

_Path = str | PathLike[str]


def load_words(words: _Path = DEFAULT, *, data: _Path | None = None) -> Lexicon:
    """Loads a word list by name, or from a file in any format that `kiosk words import` reads."""
    return _library(data).open(fspath(words)).lexicon


def check(
    game: _Path,
    slips: _Path | None = None,
    *,
    rules: Rules | None = None,
    words: _Path | None = None,
    data: _Path | None = None,
) -> tuple[dict[str, Any], list[str]]:
    """Checks a recorded game.

    Returns the JSON of `kiosk check --json`, and a list of objections.
    """
    word_list = _library(data).open(fspath(words or DEFAULT))
    checked = check_files(
        Path(game),
        Path(slips) if slips else None,
        rules,
        word_list.pin,
        word_list.lexicon,
        is_chosen=words is not None,
    )
    return json.loads(result_json(checked.game)), checked.objections


def _library(data: _Path | None) -> Library:
    return Library(DataFolder.at(data))
