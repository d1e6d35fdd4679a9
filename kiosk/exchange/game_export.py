"""Exports a game as the files that `kiosk check` reads, and its result as JSON."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import asdict

from kiosk.engine.duplicate.unknown_turns import total_of
from kiosk.engine.game import Game, Turn
from kiosk.engine.judging import Verdict
from kiosk.engine.notation import format_word
from kiosk.engine.rulesets import DUPLICATE, rule_set
from kiosk.engine.standings import standings
from kiosk.engine.vocabulary import WordStatus
from kiosk.settings.rule_files import changes_of
from kiosk.tables import csv_text
from kiosk.tables.rows import marked_as_text

_Cells = dict[str, object]

_GAME_COLUMNS = ("turn", "rack", "word", "square", "direction", "score")
_SLIP_COLUMNS = ("turn", "player", "word", "square", "direction", "claimed")
_RULINGS = ("accepted", "refused")
_LIST_ANSWERS = ("listed", "unlisted")
_SLIP_EXTRAS = ("paper_points", "late", "asks", "awarded", "missing", "absent", "sheet_total")


def game_tsv(game: Game, with_list: bool = False) -> str:
    """Returns the text of the game file.

    If `with_list` is true, the file records which words were in the word list. A kiosk with another
    list then gets the same result.
    """
    rows = [_turn_cells(game, turn) for turn in _ended_turns(game)]
    optional = ("cancelled", "void", *_RULINGS, *(_LIST_ANSWERS if with_list else ()))
    comments = "".join(f"# {key}: {value}\n" for key, value in _facts(game))
    return comments + _table(rows, _GAME_COLUMNS, optional, "\t")


def slips_csv(game: Game, with_list: bool = False, names: Mapping[int, str] | None = None) -> str:
    turns = _ended_turns(game)
    without_slips = set(game.players).difference(*(turn.verdicts for turn in turns))
    rows = []
    for turn in turns:
        for player in game.players:
            verdict = turn.verdicts.get(player)
            is_absent = game.is_absent(player, turn.number)
            # A missing slip normally gets no row. It does get one if the row is needed to record an
            # absence, a player's typed total, or a player who has no slips at all.
            if not (
                verdict or is_absent or player in without_slips or game.is_unknown(player, turn)
            ):
                continue
            name = marked_as_text((names or {}).get(player, ""))
            who: _Cells = {"turn": turn.number, "player": player, "name": name, "absent": is_absent}
            what: _Cells = _slip_cells(game, turn, verdict) if verdict else {"missing": True}
            if game.is_unknown(player, turn):
                what["sheet_total"] = total_of(game, player)
            rows.append({**who, **what})
    optional = ("name", *_SLIP_EXTRAS, *_RULINGS, *(_LIST_ANSWERS if with_list else ()))
    return _table(rows, _SLIP_COLUMNS, optional, ",")


def result_json(game: Game) -> str:
    turns = [_turn_result(turn) for turn in game.turns]
    players = [asdict(each) for each in sorted(standings(game), key=lambda each: each.player)]
    return json.dumps({"maximum": game.maximum, "turns": turns, "players": players}) + "\n"


def _turn_result(turn: Turn) -> _Cells:
    result: _Cells = {"turn": turn.number, "score": turn.score}
    if turn.cancelled:
        result["cancelled"] = True
    if turn.void:
        result["void"] = True
    return result


def _facts(game: Game) -> Iterator[tuple[str, object]]:
    """Yields the (key, value) pairs for the comment lines above a game file's header."""
    if game.rules.name != DUPLICATE.name:
        yield "rules", game.rules.name
    for change in changes_of(game.rules):
        yield "rule", change
    if game.rules.turn_limit != rule_set(game.rules.name).turn_limit:
        yield "turns", game.rules.turn_limit or 0
    if game.day:
        yield "day", game.day
    if game.simulated:
        yield "simulated", "yes"
    for player, member in game.members.items():
        if member == game.first_drawer:
            yield "first draw", player


def _ended_turns(game: Game) -> list[Turn]:
    return [turn for turn in game.turns if turn.laid or turn.cancelled]


def _turn_cells(game: Game, turn: Turn) -> _Cells:
    cells: _Cells = {"turn": turn.number, "rack": turn.rack}
    if not turn.laid:
        return cells | {"cancelled": True}
    move, words = turn.laid.placement.move, dict.fromkeys(turn.laid.placement.words)
    return cells | {
        **move._asdict(),
        # Use the placement's score, since `turn.score` is 0 in a void turn.
        "score": turn.laid.placement.score,
        "void": turn.void,
        "accepted": " ".join(word for word in words if not game.listed.get(word)),
        "listed": " ".join(word for word in words if game.listed.get(word)),
    }


def _slip_cells(game: Game, turn: Turn, verdict: Verdict) -> _Cells:
    slip = verdict.slip
    cells: _Cells = {
        "word": format_word(slip.word),
        "square": slip.square,
        "direction": slip.direction,
        "claimed": slip.claimed,
        "paper_points": slip.paper_points,
        "late": slip.late,
        "asks": slip.asks,
        "awarded": None if turn.cancelled else verdict.awarded,
    }
    by_column: dict[str, list[str]] = {}
    for word in dict.fromkeys(verdict.placement.words if verdict.placement else ()):
        by_column.setdefault(_column_for(word, game), []).append(word)
    return cells | {column: " ".join(words) for column, words in by_column.items()}


def _column_for(word: str, game: Game) -> str:
    """Returns the name of the column that records this word's status.

    Returns "" for a word that was laid or is still doubtful.
    """
    if word in game.words_laid:
        return ""
    if word in game.rulings:
        return "accepted" if game.rulings[word] else "refused"
    answers = {WordStatus.GOOD: "listed", WordStatus.UNLISTED: "unlisted"}
    return answers.get(game.word_status(word), "")


def _table(
    rows: list[_Cells], always: tuple[str, ...], if_used: tuple[str, ...], separator: str
) -> str:
    used = {column for row in rows for column in if_used if _text(row.get(column))}
    # An `absent` column always comes with a `missing` column, even an empty one. The import needs
    # it to see whether an absent player's row means a blank slip or no slip at all.
    if "absent" in used:
        used.add("missing")
    # If a file has no words and no `paper_points` column, the import awards the claimed points.
    # These slips scored zero, so add that column to prevent it.
    if any(row.get("claimed") for row in rows) and not any(row.get("word") for row in rows):
        used.add("paper_points")
    header = [*always, *(column for column in if_used if column in used)]
    body = [[_text(row.get(column)) for column in header] for row in rows]
    return csv_text.write([header, *body], separator)


def _text(value: object) -> str:
    if value is None or isinstance(value, bool):
        return "yes" if value else ""
    return str(value)
