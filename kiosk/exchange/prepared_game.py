"""Reads the racks, and optionally the words, that a host has fixed for a tournament's game."""

from dataclasses import replace

from kiosk.club.records import Records
from kiosk.club.tournaments.managing import check_game_number, save_tournament
from kiosk.club.tournaments.results import load_results
from kiosk.engine.drawing import check_in_stock
from kiosk.engine.game import ScriptedTurn
from kiosk.engine.notation import parse_rack
from kiosk.engine.rules import Rules
from kiosk.exchange.game_columns import GAME_COLUMNS
from kiosk.exchange.game_record import MOST_TURNS, read_record
from kiosk.exchange.game_replay import replay_record
from kiosk.store.tournaments import PreparedGame, Tournaments
from kiosk.support.errors import KioskError, at_line
from kiosk.support.i18n import _, later
from kiosk.tables.columns import Columns
from kiosk.tables.rows import Row
from kiosk.tables.table import TableFile, read_table
from kiosk.words.library import Library

_RACK_COLUMNS = Columns(GAME_COLUMNS.headers, required={later("Rack"): ("rack",)})


def prepare_game(
    records: Records, tournament_id: int, number: int, file: TableFile
) -> tuple[PreparedGame, list[str]]:
    """Returns the prepared game, and the kiosk's objections to it, such as an unlisted word."""
    check_game_number(number)
    results = load_results(records.database, tournament_id)
    if any(game.number == number for game in results.games):
        raise KioskError(_("Game {number} has been started already.", number=number))
    rules = replace(records.settings.game.as_rules(), turn_limit=None)
    rows = _rows(file)
    if any(row.text("word") for row in rows):
        prepared, objections = _with_words(records, file, rules)
    else:
        prepared, objections = _racks_alone(rows, file, rules), []
    tournament = results.tournament
    planned = replace(tournament.rules, games=max(tournament.rules.games, number))
    with records.database.writing():
        save_tournament(records.database, replace(tournament, rules=planned))
        Tournaments(records.database).prepare(tournament_id, number, prepared)
    return prepared, objections


def _rows(file: TableFile) -> list[Row]:
    """Returns the file's rows. Trailing rows that have only a turn number are dropped."""
    rows: list[Row] = []
    for row in read_table(file, _RACK_COLUMNS).rows:
        if not row.is_total("turn"):
            rows.append(row)
        if len(rows) > MOST_TURNS:
            raise KioskError(_("A game has at most {limit} turns.", limit=MOST_TURNS))
    while rows and not (rows[-1].text("rack") or rows[-1].text("word")):
        rows.pop()
    if not rows:
        raise KioskError(_("{file} holds no turns.", file=file.path))
    return rows


def _with_words(records: Records, file: TableFile, rules: Rules) -> tuple[PreparedGame, list[str]]:
    word_list = Library(records.data).open(records.settings.game.words)
    checked = replay_record(read_record(file, None, rules), word_list.pin, word_list.lexicon)
    script = tuple(
        ScriptedTurn(turn.rack, turn.laid.placement.move)
        for turn in checked.game.turns
        if turn.laid
    )
    if not script:
        raise KioskError(_("{file} holds no turns.", file=file.path))
    return PreparedGame(tuple(turn.rack for turn in script), script), checked.objections


def _racks_alone(rows: list[Row], file: TableFile, rules: Rules) -> PreparedGame:
    racks: dict[int, str] = {}
    for position, row in enumerate(rows, 1):
        with at_line(file.path, row.line):
            turn = row.number("turn") if "turn" in row.headers else position
            if turn in racks or not 1 <= turn <= len(rows):
                raise KioskError(_("Number the turns from 1 to {last}, each once.", last=len(rows)))
            racks[turn] = rack = parse_rack(row.text("rack"), rules)
            if len(rack) != rules.rack_size:
                raise KioskError(_("A prepared rack has {size} tiles.", size=rules.rack_size))
            check_in_stock(rack, rules.tiles.full_bag())
    return PreparedGame(tuple(racks[turn] for turn in sorted(racks)))
