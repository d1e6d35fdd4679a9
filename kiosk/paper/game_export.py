"""A game as the files that `kiosk check` reads, and its result as JSON."""

import csv
import io
import json
from dataclasses import asdict

from kiosk.engine.game import Game, Turn
from kiosk.engine.judging import Verdict
from kiosk.engine.notation import format_word
from kiosk.engine.rulesets import DUPLICATE, rule_set
from kiosk.engine.standings import standings

_Cells = dict[str, object]

_GAME_COLUMNS = ("turn", "rack", "word", "square", "direction", "score")
_SLIP_COLUMNS = ("turn", "player", "word", "square", "direction", "claimed")


def game_tsv(game: Game) -> str:
    rows = [_turn_cells(game, turn) for turn in _turns_over(game)]
    comment = "" if game.rules.name == DUPLICATE.name else f"# rules: {game.rules.name}\n"
    if game.rules.turn_limit != rule_set(game.rules.name).turn_limit:
        comment += f"# turns: {game.rules.turn_limit or 0}\n"
    return comment + _table(rows, _GAME_COLUMNS, ("accepted", "cancelled"), "\t")


def slips_csv(game: Game) -> str:
    rows = [
        {"turn": turn.number, "player": player, **_slip_cells(game, turn.verdicts[player])}
        for turn in _turns_over(game)
        for player in sorted(turn.verdicts)
    ]
    return _table(rows, _SLIP_COLUMNS, ("late", "accepted", "refused"), ",")


def result_json(game: Game) -> str:
    turns = [
        {"turn": turn.number, "score": turn.score} | ({"cancelled": True} if turn.cancelled else {})
        for turn in game.turns
    ]
    players = [asdict(each) for each in sorted(standings(game), key=lambda each: each.player)]
    return json.dumps({"maximum": game.maximum, "turns": turns, "players": players}) + "\n"


def _turns_over(game: Game) -> list[Turn]:
    return [turn for turn in game.turns if turn.laid or turn.cancelled]


def _turn_cells(game: Game, turn: Turn) -> _Cells:
    cells: _Cells = {"turn": turn.number, "rack": turn.rack}
    if not turn.laid:
        return cells | {"cancelled": "yes"}
    placement = turn.laid.placement
    unlisted = [word for word in placement.words if not game.listed[word]]
    return cells | placement.move._asdict() | {"score": turn.score, "accepted": " ".join(unlisted)}


def _slip_cells(game: Game, verdict: Verdict) -> _Cells:
    slip = verdict.slip
    words = verdict.placement.words if verdict.placement else ()
    ruled = [word for word in words if word in game.rulings]
    return {
        "word": format_word(slip.word),
        "square": slip.square,
        "direction": slip.direction,
        "claimed": slip.claimed,
        "late": "yes" if slip.late else "",
        "accepted": " ".join(word for word in ruled if game.rulings[word]),
        "refused": " ".join(word for word in ruled if not game.rulings[word]),
    }


def _table(
    rows: list[_Cells], always: tuple[str, ...], if_used: tuple[str, ...], separator: str
) -> str:
    header = [*always, *(column for column in if_used if any(row.get(column) for row in rows))]
    text = io.StringIO()
    writer = csv.DictWriter(
        text, header, extrasaction="ignore", delimiter=separator, lineterminator="\n"
    )
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()
