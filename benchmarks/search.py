"""The search's speed on the outside positions, with the test list and with 1.1 million words.

Times are CPU time. A unit is a thousandth of the yardstick that comes with the positions, which
is measured again in every round; a figure is the median of the rounds.
"""

import json
import resource
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from random import Random
from statistics import fmean, median
from tempfile import TemporaryDirectory
from typing import Any

from kiosk.engine.board import Board
from kiosk.engine.lexicon import Lexicon
from kiosk.engine.rulesets import DUPLICATE
from kiosk.engine.search import Search, why_not_compiled
from kiosk.support.files import DataFolder
from kiosk.words.index_cache import open_search

DATA = Path(__file__).parents[2] / "shared" / "data"
POSITIONS = DATA / "search" / "positions.jsonl"
WORDS = DATA / "words" / "test-list.txt"
ROUNDS = 5
LARGE = 1_100_000

Position = dict[str, Any]

TARGETS = {
    "Positions with a wrong answer": 0,
    "All tied tops, units": 0.29,
    "All moves, units": 3.6,
    "kiosk solve, cold cache, units": 4,
    "kiosk solve, warm cache, units": 4,
    "kiosk solve --all, cold cache, units": 4,
    "kiosk solve --all, warm cache, units": 4,
    "Large list: tops, times slower": 3,
    "Large list: all moves, times slower": 3,
    "Large list: slowest position, s": 0.2,
    "Large list: index, MB": 80,
}


def main() -> int:
    if not POSITIONS.exists():
        print(f"Skipped: the outside cases are absent from {DATA}.")
        return 0
    if reason := why_not_compiled(DUPLICATE):
        print(reason)
        return 1
    positions = [json.loads(line) for line in POSITIONS.read_text().splitlines()]
    words = WORDS.read_text().upper().split()
    figures: dict[str, list[float]] = defaultdict(list)
    with TemporaryDirectory() as scratch:
        small = _opened(Lexicon.of(words), Path(scratch, "small"), "Test list", figures)
        large = _opened(_enlarged(words), Path(scratch, "large"), "Large list", figures)
        figures["Positions with a wrong answer"] = [sum(_is_wrong(small, p) for p in positions)]
        for name, search in (("Test list", small), ("Large list", large)):
            counts = [len(search.moves(Board(tuple(p["board"])), p["rack"])) for p in positions]
            figures[f"{name}: moves a position"] = [fmean(counts)]
        for _round in range(ROUNDS):
            for name, figure in _one_round(small, large, positions).items():
                figures[name].append(figure)

    missed = False
    for name in sorted(figures):
        figure, target = median(figures[name]), TARGETS.get(name)
        is_met = target is None or figure <= target
        missed |= not is_met
        verdict = "" if target is None else f"  at most {target}" + ("" if is_met else "  MISSED")
        print(f"{name:<42}{figure:>10.3f}{verdict}")
    return int(missed)


def _opened(lexicon: Lexicon, folder: Path, name: str, figures: dict[str, list[float]]) -> Search:
    data = DataFolder(folder)
    for step in ("building", "opening"):
        started = time.process_time()
        search = open_search(lexicon, DUPLICATE, data)
        figures[f"{name}: {step} the index, s"] = [time.process_time() - started]
    figures[f"{name}: index, MB"] = [sum(f.stat().st_size for f in data.cache.iterdir()) / 1e6]
    return search


def _enlarged(words: list[str]) -> Lexicon:
    """A stand-in for the official list, which is not open: made-up inflections and compounds.

    Those are long, and few can be laid. Words with one letter changed add short ones, and moves.
    """
    random, found = Random(1), dict.fromkeys(words)
    starts, ends = ["GE", "BE", "VER", "ON", "HER"], ["S", "E", "EN", "T", "DE", "ER", "JE", "END"]
    stems = [word for word in words if 3 <= len(word) <= 8]
    while len(found) < LARGE:
        word = random.choice(words)
        place = random.randrange(len(word))
        changed = word[:place] + random.choice(random.choice(words)) + word[place + 1 :]
        inflected = random.choice([word + random.choice(ends), random.choice(starts) + word])
        new = random.choice([changed, inflected, "".join(random.choices(stems, k=2))])
        if 3 <= len(new) <= 15:
            found[new] = None
    return Lexicon.of(found)


def _is_wrong(search: Search, position: Position) -> bool:
    board, rack = Board(tuple(position["board"])), position["rack"]
    moves = search.moves(board, rack)
    found = sorted((str(move), score) for move, score in search.tops(board, rack))
    expected = sorted(
        ("{word} {square} {direction}".format_map(top), position["top_score"])
        for top in position["tops"]
    )
    totals = position["move_count"], position["score_sum"]
    return found != expected or (len(moves), moves.score_sum) != totals


def _one_round(small: Search, large: Search, positions: list[Position]) -> dict[str, float]:
    unit = float(subprocess.check_output([sys.executable, DATA / "search/yardstick.py"])) / 1000
    tops, moves = _mean_time(small.tops, positions), _mean_time(small.moves, positions)
    figures = {
        "A unit, us": unit * 1e6,
        "All tied tops, units": tops / unit,
        "All moves, units": moves / unit,
        "Large list: tops, times slower": _mean_time(large.tops, positions) / tops,
        "Large list: all moves, times slower": _mean_time(large.moves, positions) / moves,
        "Large list: slowest position, s": max(_mean_time(large.moves, [p]) for p in positions),
    }
    for command in ("solve", "solve --all"):
        with TemporaryDirectory() as data:
            for cache in ("cold", "warm"):
                seconds = _command_time(
                    *command.split(), POSITIONS, "--words", WORDS, "--data", data
                )
                figures[f"kiosk {command}, {cache} cache, units"] = seconds / len(positions) / unit
    return figures


def _mean_time(find: Callable[[Board, str], object], positions: list[Position]) -> float:
    """From the board's text to the result."""
    started = time.process_time()
    for position in positions:
        find(Board(tuple(position["board"])), position["rack"])
    return (time.process_time() - started) / len(positions)


def _command_time(*arguments: str | Path) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run([sys.executable, "-m", "kiosk", *arguments], check=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


if __name__ == "__main__":
    sys.exit(main())
