"""The report of a classic game: its result, its board, and each turn with its best move."""

from contextlib import suppress
from datetime import date

from kiosk.club.documents import Cell, Document, Listing, shown
from kiosk.engine.classic import table
from kiosk.engine.classic.sentences import describe_play, name_of
from kiosk.engine.game import Game, Turn
from kiosk.engine.messages import IllegalMoveError
from kiosk.engine.moves import place
from kiosk.engine.notation import format_move
from kiosk.engine.search import Search
from kiosk.engine.standings import standings
from kiosk.support.i18n import _, say


def classic_report(game: Game, club: str, search: Search | None) -> Document:
    """Builds the report.

    If `search` is given, the report shows the best move of each turn whose rack is known.
    """
    day = shown(date.fromisoformat(game.day)) if game.day else ""
    warning = _("Simulated evening") if game.simulated else ""
    return Document(
        _("Classic game"), day, club, [_result(game), _turns(game, search)], warning, game
    )


def _result(game: Game) -> Listing:
    result, extra = standings(game), table.adjustments(game)
    racks = game.classic.end_racks or {}
    rows: list[list[Cell]] = [
        [
            each.rank,
            say(name_of(game, each.player)),
            racks.get(each.player),
            extra[each.player] or None,
            each.total,
        ]
        for each in result
    ]
    header = [_("Place"), _("Player"), _("Tiles left"), _("Adjustment"), _("Points")]
    note = say(table.rating(sum(each.total for each in result)))
    return Listing(_("Result"), header, rows, note).without_empty_columns()


def _turns(game: Game, search: Search | None) -> Listing:
    totals = dict.fromkeys(game.players, 0)
    rows: list[list[Cell]] = []
    for turn, play in table.played(game):
        points = turn.points[play.player]
        totals[play.player] += points
        best = _best(game, turn, search) if search and table.has_whole_rack(game, turn) else ""
        who, what = say(name_of(game, play.player)), say(describe_play(play, game.rules.axis))
        rows.append([turn.number, who, turn.rack, what, points, totals[play.player], best])
    header = [_("Turn"), _("Player"), _("Rack"), _("Move"), _("Pts"), _("Sum"), _("Best move")]
    note = _("A letter in brackets is a blank.")
    return Listing(_("Turns"), header, rows, note).without_empty_columns()


def _best(game: Game, turn: Turn, search: Search) -> str:
    for move, score in search.moves(turn.board, turn.rack):
        # The search ignores the house rule of one blank per word, so skip the moves that break it.
        with suppress(IllegalMoveError):
            place(move, turn.board, turn.rack, game.rules)
            return f"{format_move(move, game.rules.axis)}: {score}"
    return ""
