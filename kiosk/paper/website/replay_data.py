"""The data that a replay page's JavaScript needs about its game. It names no player."""

import json
from collections.abc import Mapping, Sequence
from hashlib import sha256

from kiosk.club.would_be_places import WouldBePlace
from kiosk.engine.analysis.move_tables import move_tables
from kiosk.engine.board import Axis, Premium
from kiosk.engine.game import Game, Turn
from kiosk.engine.moves import Placement
from kiosk.engine.notation import format_move
from kiosk.engine.search import Search
from kiosk.paper.board_picture import kind_of


def replay_data(
    game: Game, search: Search, tops: Mapping[int, Placement], places: Sequence[WouldBePlace]
) -> dict[str, object]:
    rules = game.rules
    columns, rows = rules.axis.labels(rules.layout.size)
    tables = move_tables(search, game.counted_turns)
    turns = [
        _turn(turn, tops.get(turn.number), rules.axis) | {"scores": scores}
        for turn, scores in zip(game.counted_turns, tables.scores, strict=True)
    ]
    return {
        # The browser saves a player's progress under this id. If the game's turns are corrected
        # later, the id changes, and the player starts afresh.
        "id": sha256(json.dumps(turns).encode()).hexdigest()[:16],
        "columns": columns,
        "rows": rows,
        "lettersRows": rules.axis is Axis.ROWS,
        "squares": [_square(premium) for _at, premium in sorted(rules.layout.premiums.items())],
        "values": {letter: rules.tiles.values[letter] for letter in rules.tiles.letters},
        "ijTile": rules.tiles.ij_tile,
        "joinsWords": game.word_list.joined,
        "signals": [rules.first_signal, rules.second_signal],
        "words": tables.words,
        "turns": turns,
        "lastNumber": len(game.turns),
        "maximum": game.maximum,
        "places": places,
    }


def _turn(turn: Turn, top: Placement | None, axis: Axis) -> dict[str, object]:
    assert turn.laid
    return {
        "number": turn.number,
        "board": turn.board.rows,
        "rack": turn.rack,
        "laid": _move(turn.laid.placement, axis),
        "top": top and _move(top, axis),
    }


def _move(placement: Placement, axis: Axis) -> dict[str, object]:
    tiles = [
        {"row": row, "column": column, "letter": letter}
        for (row, column), letter in placement.new_letters().items()
    ]
    return {"text": format_move(placement.move, axis), "points": placement.score, "tiles": tiles}


def _square(premium: Premium) -> tuple[str, str]:
    """Returns a premium square's kind and its label.

    The label is not translated: in Dutch, Frisian and English, "letter" starts with L and "word"
    with W.
    """
    if premium.word > 1:
        return kind_of(premium), f"{premium.word}W"
    return kind_of(premium), f"{premium.letter}L" if premium.letter > 1 else ""
