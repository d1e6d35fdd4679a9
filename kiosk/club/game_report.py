"""The report of a finished game: its board, its turns and the jury's corrections."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from kiosk.club.documents import Cell, Document, Listing
from kiosk.club.game_review import top_of
from kiosk.club.people import People, Person
from kiosk.club.ranking import game_document
from kiosk.club.records import Records
from kiosk.club.results import Result
from kiosk.engine.duplicate.tallies import finders, solo
from kiosk.engine.duplicate.unknown_turns import players_unknown_in
from kiosk.engine.game import Game, Turn
from kiosk.engine.notation import format_move, format_word
from kiosk.engine.search import Search
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _, ngettext, say
from kiosk.words.index_cache import open_search
from kiosk.words.library import Library

_MOST_FINDERS_NAMED = 2
_MOST_FINDERS_NUMBERED = 20


def report_of(records: Records, result: Result, people: People, signed: bool = True) -> Document:
    """Builds a game's report.

    If `signed` is false, the report omits the table of corrections. Its authors and reasons were
    typed by the jury, so they may name someone who must stay off the website.
    """
    game, players = records.replay(result.entry.id), people.players(result)
    search = search_of(records, game)
    header = [_("Turn"), _("Rack"), _("Word laid"), _("Coord"), _("HV"), _("Pts")]
    header += [_("Found by"), _("Solo"), _("Missed top")]
    rows = [_turn_row(game, turn, players, search) for turn in game.turns]
    notes = [_("A letter in brackets is a blank.")]
    if game.rest_of_total:
        notes.append(
            _("Of some players only the total is known, so finders and solos may be missing.")
        )
    if not search:
        notes.append(_("The missed tops are unknown, because this game's word list is lost."))
    elif not game.word_list.binds_up_to:
        notes.append(_("The missed tops come from a word list that is not official."))
    listings = [Listing(_("Turns"), header, rows, " ".join(notes))]
    if signed and (corrections := _corrections(game)).rows:
        listings.append(corrections)
    report = game_document(result, records.settings.club, _("Game report"), listings)
    return replace(report, board_of=game)


def search_of(records: Records, game: Game) -> Search | None:
    """Returns a move search that uses the words that were valid in this game.

    Returns None if the game's word list is no longer available.
    """
    try:
        lexicon = Library(records.data).pinned(game.word_list, records.settings.game.words)
    except KioskError:
        return None
    search = open_search(lexicon, game.rules, records.data)
    return search.with_rulings(game.recorded_vocabulary.overrides)


def _turn_row(
    game: Game, turn: Turn, players: Mapping[int, Person], search: Search | None
) -> list[Cell]:
    if not turn.laid:
        return [turn.number, turn.rack, _("cancelled"), *[None] * 6]
    move, axis = turn.laid.placement.move, game.rules.axis
    laid: list[Cell] = [format_word(move.word), axis.name_of(move.square), str(move.direction)]
    if turn.void:
        return [turn.number, turn.rack, *laid, None, _("counts for nobody"), None, None]
    alone = None if players_unknown_in(game, turn) else solo(turn)
    return [
        turn.number,
        turn.rack,
        *laid,
        turn.score,
        _found_by(turn, players),
        players[alone].name if alone else "",
        _missed_top(game, turn, search) if search else "",
    ]


def _found_by(turn: Turn, players: Mapping[int, Person]) -> str:
    """Names the players who scored as much as the word laid, and those who scored more."""
    equal = [player for player in finders(turn) if turn.points[player] == turn.score]
    higher = [player for player in finders(turn) if turn.points[player] > turn.score]
    parts = [_named(equal, players)]
    if higher:
        parts.append(_("more points: {players}", players=_named(higher, players)))
    return "; ".join(part for part in parts if part)


def _missed_top(game: Game, turn: Turn, search: Search) -> str:
    """Returns the top move as text if it beats the word laid and every slip. Otherwise ""."""
    top = top_of(game, turn, search)
    if top is None or top.score <= max([turn.score, *turn.points.values()]):
        return ""
    return f"{format_move(top.move, game.rules.axis)}: {top.score}"


def _named(numbers: Sequence[int], players: Mapping[int, Person]) -> str:
    if len(numbers) > _MOST_FINDERS_NUMBERED:
        return ngettext("{count} player", "{count} players", len(numbers))
    if len(numbers) > _MOST_FINDERS_NAMED:
        shown = [str(number) for number in numbers if players[number].is_shown]
        return _("nos. {numbers}", numbers=", ".join(shown)) if shown else ""
    return ", ".join(players[number].name for number in numbers)


def _corrections(game: Game) -> Listing:
    rows = [
        [
            say(correction.what),
            correction.by.reason or say(correction.cause),
            correction.by.author,
            _("after-check") if correction.after_check else _("during the game"),
        ]
        for correction in game.corrections
        if correction.changes
    ]
    return Listing(_("Corrections"), [_("Correction"), _("Reason"), _("By"), _("When")], rows)
