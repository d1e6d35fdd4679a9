"""The command `kiosk solve`, which finds the best moves of positions."""

import json
import time
from pathlib import Path

import click

from kiosk.cli.options import ANY_PATH, data_option, rules_option, words_option
from kiosk.engine.board import Board
from kiosk.engine.rules import Rules
from kiosk.engine.rulesets import DUPLICATE
from kiosk.engine.search import Search, why_not_compiled
from kiosk.exchange.positions import Position, read_positions
from kiosk.support.files import DataFolder
from kiosk.support.i18n import say
from kiosk.words.built_in import DEFAULT
from kiosk.words.index_cache import open_search
from kiosk.words.library import Library

# Answers are printed in batches, since one write to the output takes as long as solving a position.
_WRITTEN_AT_ONCE = 100
_GAME_SUFFIXES = (".tsv", ".csv", ".xlsx", ".xls", ".ods")


@click.command(epilog="kiosk solve game.tsv")
@click.argument(
    "file", type=ANY_PATH, help="A game file, or a file with a position in JSON on each line."
)
@words_option
@rules_option
@click.option("--all", "count_all", is_flag=True, help="Also count all moves, and their points.")
@data_option
def solve(
    file: Path, words: str | None, rules: str | None, count_all: bool, data: DataFolder
) -> None:
    """Find the top of each turn or position, and give it as JSON."""
    chosen = _own_rules(rules) if rules else DUPLICATE
    if file.suffix.lower() in _GAME_SUFFIXES:
        chosen, positions = _turns_of(file, chosen if rules else None)
    else:
        positions = read_positions(file, chosen)
    search = open_search(Library(data).open(words or DEFAULT).lexicon, chosen, data)
    if reason := why_not_compiled(chosen):
        click.echo(say(reason), err=True)
    for start in range(0, len(positions), _WRITTEN_AT_ONCE):
        batch = positions[start : start + _WRITTEN_AT_ONCE]
        solutions = [_solution(position, search, count_all) for position in batch]
        click.echo("\n".join(map(json.dumps, solutions)))


def _solution(position: Position, search: Search, count_all: bool) -> dict[str, object]:
    started = time.process_time_ns()
    board = Board(tuple(position.board))
    if count_all:
        moves = search.moves(board, position.rack)
        tops, counts = moves.tops(), {"move_count": len(moves), "score_sum": moves.score_sum}
    else:
        tops, counts = search.tops(board, position.rack), {}
    nanoseconds = time.process_time_ns() - started
    return {
        "id": position.id,
        "top_score": tops[0].score if tops else 0,
        "tops": [
            {"word": move.word, "square": str(move.square), "direction": move.direction}
            for move, _score in tops
        ],
        **counts,
        "search_us": round(nanoseconds / 1000),
    }


def _turns_of(file: Path, rules: Rules | None) -> tuple[Rules, list[Position]]:
    # Imported here, since it loads pydantic, which takes longer than solving a thousand positions.
    from kiosk.exchange.checking import ANY_LIST, AnyWord, check_files

    game = check_files(file, None, rules, ANY_LIST, AnyWord(), is_chosen=True).game
    turns = game.laid_turns
    return game.rules, [Position(turn.number, list(turn.board.rows), turn.rack) for turn in turns]


def _own_rules(name: str) -> Rules:
    # Imported here, since loading pydantic takes longer than solving a thousand positions.
    from kiosk.settings.rule_files import load_rules

    return load_rules(name)
