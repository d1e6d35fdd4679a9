"""Storing a game that was played on paper, or at another kiosk."""

import uuid
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date

from kiosk.club.days import checked_day
from kiosk.club.documents import Cell, Listing
from kiosk.club.linking import recognise
from kiosk.club.members import short_text
from kiosk.club.records import Records
from kiosk.engine import commands
from kiosk.engine.apply import apply_all
from kiosk.engine.board import Axis
from kiosk.engine.decide import decide
from kiosk.engine.game import Game, Phase
from kiosk.engine.rules import Rules
from kiosk.engine.standings import Standing, doubtful_words, standings
from kiosk.exchange.game_import import CheckedGame, replay_record
from kiosk.exchange.game_record import MOST_TURNS, read_record
from kiosk.store.log import EventLog
from kiosk.store.rulings import Rulings
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _
from kiosk.tables.table import TableFile
from kiosk.words.library import Library, WordList


@dataclass(frozen=True)
class Intake:
    """The files, and what the secretary says beside them."""

    game: TableFile
    slips: TableFile | None = None
    day: date | None = None
    title: str = ""
    rules: Rules | None = None
    axis: Axis = Axis.COLUMNS
    rulings: Mapping[str, bool] = field(default_factory=dict)


@dataclass(frozen=True)
class Preview:
    day: date | None
    simulated: bool
    turns: int
    maximum: int
    standings: tuple[Standing, ...]
    names: Mapping[int, str]
    members: Mapping[int, int]
    objections: list[str]
    # The game cannot be stored until each of these is accepted or refused.
    doubtful: list[str]

    @property
    def listing(self) -> Listing:
        rows: list[list[Cell]] = [
            [each.rank, each.player, self.names.get(each.player), each.total, each.percent]
            for each in self.standings
        ]
        header = [_("Place"), _("No."), _("Name"), _("Points"), "%"]
        note = _("Words that wait for the jury count as zero here.") if self.doubtful else ""
        return Listing(_("Ranking"), header, rows, note)

    @property
    def remarks(self) -> list[str]:
        remarks = list(self.objections)
        if self.simulated:
            remarks.append(_("This game was simulated, so it will not count for the season."))
        if strangers := sorted(self.names.keys() - self.members.keys()):
            numbers = ", ".join(map(str, strangers))
            remarks.append(_("Not recognised as members: players {numbers}.", numbers=numbers))
        return remarks


def preview_game(records: Records, intake: Intake) -> Preview:
    checked, _word_list = _checked(records, intake)
    return _preview(checked)


def import_game(records: Records, intake: Intake) -> tuple[int, Preview]:
    """Gives the id of the stored game."""
    checked, word_list = _checked(records, intake)
    game, history, preview = checked.game, checked.history, _preview(checked)
    if preview.doubtful:
        raise KioskError(
            _("Accept or refuse these first: {words}.", words=", ".join(preview.doubtful))
        )
    if preview.day is None:
        raise KioskError(_("Give the day on which the game was played."))
    if game.phase is not Phase.RESULT:
        history += (ended := decide(game, commands.EndGame(), word_list.lexicon))
        game = apply_all(game, ended)
    history += decide(game, commands.FinishGame(), word_list.lexicon)
    Library(records.data).keep(word_list)
    with records.database.writing():
        game_id = EventLog(records.database).start(uuid.uuid4().hex, history, imported=True)
        records.catalogue.label(game_id, preview.day, intake.title, counts=None)
    return game_id, preview


def _checked(records: Records, intake: Intake) -> tuple[CheckedGame, WordList]:
    short_text(intake.title)
    record = read_record(intake.game, intake.slips, intake.rules, intake.axis)
    own = records.settings.game.as_rules()
    is_long = len(record.turns) > (record.rules.turn_limit or MOST_TURNS)
    limit = own.turn_limit if is_long else record.rules.turn_limit
    record.rules = replace(record.rules, axis=own.axis, turn_limit=limit)
    if day := intake.day or record.day:
        record.day = checked_day(day)
    # What the club remembers holds wherever the record does not say how the word fared.
    remembered = Rulings(records.database).all()
    unspoken = {each.word: each.accepted for each in remembered if each.word not in record.listed}
    record.rulings = {**unspoken, **intake.rulings, **record.rulings}
    members = recognise(record.names, records.register.named())
    record.names |= {player: member.name for player, member in members.items()}
    word_list = Library(records.data).open(records.settings.game.words)
    ids = {player: member.id for player, member in members.items()}
    checked = replay_record(record, word_list.pin, word_list.lexicon, ids)
    _refuse_twin(records, checked.game)
    return checked, word_list


def _refuse_twin(records: Records, game: Game) -> None:
    """Importing a game twice would count it twice."""
    table = list(standings(game))
    for entry in records.catalogue.entries() if table else ():
        if (
            entry.counts
            and entry.finished
            and entry.summary.maximum == game.maximum
            and [each.standing for each in records.catalogue.result(entry).scores] == table
        ):
            raise KioskError(
                _(
                    "This game is stored already, as game {number}. To replace that one, first let"
                    " it not count for the season.",
                    number=entry.id,
                )
            )


def _preview(checked: CheckedGame) -> Preview:
    game = checked.game
    return Preview(
        date.fromisoformat(game.day) if game.day else None,
        game.simulated,
        len(game.turns),
        game.maximum,
        standings(game),
        game.names,
        game.members,
        checked.objections,
        doubtful_words(game),
    )
