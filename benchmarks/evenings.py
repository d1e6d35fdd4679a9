"""Reading the outside evenings: game.tsv, slips.csv and expected.json in one folder."""

import csv
import json
from pathlib import Path
from typing import Any

from kiosk.engine.game import Game
from kiosk.engine.moves import Move
from kiosk.engine.notation import parse_direction, parse_square
from kiosk.exchange.game_export import result_json


def turns_of(evening: Path) -> list[dict[str, str]]:
    return _rows(evening / "game.tsv", "\t")


def slips_of(evening: Path) -> list[dict[str, str]]:
    return _rows(evening / "slips.csv", ",")


def move_of(turn: dict[str, str]) -> Move:
    return Move(turn["word"], parse_square(turn["square"]), parse_direction(turn["direction"]))


def expected_of(evening: Path) -> Any:
    return json.loads((evening / "expected.json").read_text())


def is_as_expected(game: Game, evening: Path) -> bool:
    result, expected = json.loads(result_json(game)), expected_of(evening)
    return bool(result == {key: expected[key] for key in result})


def _rows(path: Path, separator: str) -> list[dict[str, str]]:
    lines = [line for line in path.read_text().splitlines() if not line.startswith("#")]
    return list(csv.DictReader(lines, delimiter=separator))
