"""One member's season, for the console and the website."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from kiosk.club.documents import Cell, Document, Link, Listing, shown
from kiosk.club.results import Entry, Score
from kiosk.club.season import LeftOut, Performance, Season
from kiosk.club.season_documents import HONOURS, season_document
from kiosk.engine.game import Game
from kiosk.engine.judging import Outcome
from kiosk.engine.notation import format_word
from kiosk.support.i18n import _

_BEST_WORDS_SHOWN = 10


class OwnWord(NamedTuple):
    word: str
    points: int
    entry: Entry


def member_figures(season: Season, performance: Performance) -> list[tuple[str, str]]:
    """Returns the member's season figures as (label, value) pairs.

    The member's rank and mean percentage are the same as in the season's standings.
    """
    places = {each.member.id: place for place, each in season.standings()}
    return [
        (_("Place"), str(places.get(performance.member.id) or "-")),
        (
            _("Turnout"),
            _("{part} of {whole}", part=len(performance.scores), whole=season.games_so_far),
        ),
        (_("Mean"), shown(performance.percent) if performance.games else "-"),
        (_("Best game"), shown(performance.best) or "-"),
        *(
            (_(label), shown(performance.total_of(honour)) or "-")
            for honour, label in HONOURS.items()
        ),
    ]


def member_season(season: Season, performance: Performance) -> Document:
    """Builds a table with a row for each game of the season, even a game that the member missed."""
    rows: list[list[Cell | Link]] = []
    for result in reversed(season.results):
        entry = result.entry
        row: list[Cell | Link] = [entry.day, Link(entry.name, "game", entry.id)]
        if score := performance.scores.get(entry.id):
            row += [score.standing.rank, score.standing.total, score.percent_while_present]
            row += [getattr(score.tally, honour) for honour in HONOURS]
            row.append(_remark(entry, performance))
        else:
            row += [*[None] * (3 + len(HONOURS)), _("absent")]
        rows.append(row)
    header = [_("Date"), _("Game"), _("Place"), _("Points"), "%", *map(_, HONOURS.values())]
    games = Listing(_("Games"), [*header, _("Remark")], rows).without_empty_columns()
    name = season.people.member(performance.member).name
    return replace(season_document(season, games), title=name)


def game_figures(score: Score, players: int) -> list[tuple[str, str]]:
    """Returns a player's figures in one game as (label, value) pairs.

    As in the season's standings, the maximum and the percentage cover only the turns for which the
    player was present.
    """
    standing, maximum = score.standing, score.presence.maximum
    return [
        (_("Place"), _("{part} of {whole}", part=standing.rank, whole=players)),
        (_("Points"), _("{part} of {whole}", part=standing.total, whole=maximum)),
        (_("Percentage"), shown(score.percent_while_present)),
        *(
            (_(label), shown(getattr(score.tally, honour)) or "-")
            for honour, label in HONOURS.items()
        ),
    ]


def own_words(game: Game, entry: Entry, player: int) -> list[OwnWord]:
    """Returns the valid words on a player's slips. A slip entered as points only is skipped."""
    return [
        OwnWord(format_word(verdict.placement.move.word), verdict.points, entry)
        for turn in game.counted_turns
        if (verdict := turn.verdicts.get(player))
        if verdict.placement and verdict.outcome is Outcome.VALID
    ]


def best_words(words: Iterable[OwnWord]) -> Listing:
    best = sorted(words, key=lambda each: -each.points)[:_BEST_WORDS_SHOWN]
    rows: list[list[Cell | Link]] = [
        [word, points, Link(shown(entry.day), "game", entry.id)] for word, points, entry in best
    ]
    header = [_("Word"), _("Pts"), _("Game")]
    has_blank = any("(" in each.word for each in best)
    note = _("A letter in brackets is a blank.") if has_blank else ""
    return Listing(_("Best words"), header, rows, note)


def _remark(entry: Entry, performance: Performance) -> str:
    remarks = []
    present, turns = performance.scores[entry.id].presence.turns, entry.summary.counted_turns
    if present < turns:
        remarks.append(_("played {part} of {whole} turns", part=present, whole=turns))
    if performance.left_out.get(entry.id) is LeftOut.AS_GUEST:
        remarks.append(_("as a guest"))
    if entry.id not in performance.counted:
        remarks.append(_("not counted"))
    return ", ".join(remarks)
