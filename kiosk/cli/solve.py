"""kiosk solve"""

import json
import time
from pathlib import Path

import click

from kiosk.cli.options import ANY_PATH, data_option, rules_option, words_option
from kiosk.engine.lexicon import Lexicon
from kiosk.engine.notation import parse_board
from kiosk.engine.rules import Rules
from kiosk.engine.rulesets import DUPLICATE, rule_set
from kiosk.engine.search import best_of, find_moves
from kiosk.files import DataFolder
from kiosk.paper.positions import Position, read_positions
from kiosk.words.library import DEFAULT, Library


@click.command()
@click.argument("file", type=ANY_PATH)
@words_option
@rules_option
@click.option("--all", "count_all", is_flag=True, help="Add move_count and score_sum.")
@data_option
def solve(
    file: Path, words: str | None, rules: str | None, count_all: bool, data: DataFolder
) -> None:
    """Find the tops of positions, JSON lines in and out."""
    chosen = rule_set(rules) if rules else DUPLICATE
    positions = read_positions(file, chosen)
    lexicon = Library(data).open(words or DEFAULT).lexicon
    for position in positions:
        click.echo(json.dumps(_solution(position, chosen, lexicon, count_all)))


def _solution(
    position: Position, rules: Rules, lexicon: Lexicon, count_all: bool
) -> dict[str, object]:
    started = time.process_time_ns()
    moves = list(find_moves(parse_board(position.board, rules), position.rack, rules, lexicon))
    tops = best_of(moves)
    solution = {
        "id": position.id,
        "top_score": tops[0].score if tops else 0,
        "tops": [
            {"word": move.word, "square": str(move.square), "direction": move.direction}
            for move, _score in tops
        ],
    }
    if count_all:
        solution |= {"move_count": len(moves), "score_sum": sum(move.score for move in moves)}
    return solution | {"search_us": (time.process_time_ns() - started) // 1000}
