"""Storing a game that was played on paper, or at another kiosk."""

import uuid
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date

from kiosk.club.days import checked_day
from kiosk.club.linking import recognise_in_copy
from kiosk.club.members import short_text
from kiosk.club.records import Records
from kiosk.club.rulings import new_ruling, rulings_in_force
from kiosk.engine import commands
from kiosk.engine.board import Axis
from kiosk.engine.game import Phase
from kiosk.engine.rules import Rules
from kiosk.exchange.game_preview import Preview, preview_of
from kiosk.exchange.game_record import MOST_TURNS, GameRecord, read_record
from kiosk.exchange.game_replay import replay_record
from kiosk.exchange.player_rows import Numbering
from kiosk.exchange.tournament_game import TournamentGame
from kiosk.store.log import EventLog
from kiosk.store.rulings import Rulings
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _
from kiosk.tables.table import TableFile
from kiosk.words.library import Library


@dataclass(frozen=True)
class Intake:
    """The files of a game to import, and the secretary's choices for the import."""

    game: TableFile
    slips: TableFile | None = None
    day: date | None = None
    title: str = ""
    rules: Rules | None = None
    axis: Axis = Axis.COLUMNS
    rulings: Mapping[str, bool] = field(default_factory=dict)
    # The ids of the stored games that this one takes the place of.
    replaces: frozenset[int] = frozenset()
    # True if the secretary confirms that this is a different game from a stored one that looks like
    # it.
    is_separate: bool = False
    # If true, a player without a name is taken to be the member who has that number.
    own_numbers: bool = True
    # The id of the game's tournament, if any. In a tournament, player numbers are table numbers.
    tournament: int | None = None


def preview_game(records: Records, intake: Intake) -> Preview:
    return _GameImport(records, intake).preview


def import_game(records: Records, intake: Intake) -> tuple[int, Preview]:
    """Stores the game, and returns its id and its preview. If it is refused, nothing is changed."""
    game_import = _GameImport(records, intake)
    return game_import.store(), game_import.preview


class _GameImport:
    """A game whose files have been read and replayed, but which is not stored yet."""

    def __init__(self, records: Records, intake: Intake) -> None:
        self._records, self._intake = records, intake
        self._in_tournament = None
        if intake.tournament is not None:
            self._in_tournament = TournamentGame(
                records.database, intake.tournament, intake.replaces
            )
        short_text(intake.title)
        record = self._read_files()
        self._replaced = [records.catalogue.result_of(game) for game in sorted(intake.replaces)]
        record.day = self._day(record)
        self._word_list = word_list = Library(records.data).open(records.settings.game.words)
        record.rulings = self._rulings(record)
        self._nameless = sorted(player for player, name in record.names.items() if not name)
        members = self._identify_players(record)
        drawer = members.get(record.first_drawer or 0)
        if drawer is None and self._replaced:
            drawer = self._replaced[0].entry.first_drawer
        self._replay = replay_record(record, word_list.pin, word_list.lexicon, members, drawer)
        self.preview = preview_of(records, self._replay, self._nameless, intake.tournament)

    def store(self) -> int:
        records, replay, preview = self._records, self._replay, self.preview
        _refuse_second_copy(preview, self._intake)
        if preview.doubtful:
            raise KioskError(
                _("Accept or refuse these first: {words}.", words=", ".join(preview.doubtful))
            )
        if preview.day is None:
            raise KioskError(_("Give the day on which the game was played."))
        if replay.game.phase is not Phase.RESULT:
            replay.do(commands.EndGame())
        replay.do(commands.FinishGame())
        Library(records.data).keep(self._word_list)
        replaced = [twin.entry for twin in preview.twins if twin.entry.id in self._intake.replaces]
        title = self._intake.title or (replaced[0].title if replaced else "")
        counts = replaced[0].chosen_to_count if replaced else None
        with records.database.writing():
            log = EventLog(records.database)
            game_id = log.start(uuid.uuid4().hex, replay.history, imported=True)
            records.catalogue.label(game_id, preview.day, title, counts)
            if self._in_tournament:
                self._in_tournament.save(game_id, replay.game.players)
            elif not self._intake.own_numbers:
                # Mark these players as non-members, so that the season's page does not offer to
                # link them.
                records.catalogue.link(game_id, [(player, None) for player in self._nameless])
            for entry in replaced:
                records.catalogue.replace(entry.id, game_id)
            if not preview.simulated:
                self._remember_rulings()
        return game_id

    def _read_files(self) -> GameRecord:
        intake = self._intake
        if self._in_tournament:
            numbering = Numbering(self._in_tournament.names, is_by_table=True)
        else:
            members = self._records.register.named()
            numbering = Numbering({each.number: each.name for each in members if each.number})
        record = read_record(intake.game, intake.slips, intake.rules, intake.axis, numbering)
        own = self._records.settings.game.as_rules()
        record.rules = replace(record.rules, axis=own.axis)
        if len(record.turns) > (record.rules.turn_limit or MOST_TURNS):
            # The game has more turns than the file's rule set allows. Use the club's turn limit,
            # which may be higher.
            record.rules = replace(record.rules, turn_limit=own.turn_limit)
        return record

    def _day(self, record: GameRecord) -> date | None:
        of_replaced = self._replaced[0].entry.day if self._replaced else None
        if day := self._intake.day or record.day or of_replaced:
            return checked_day(day)
        return self._in_tournament.day if self._in_tournament else None

    def _rulings(self, record: GameRecord) -> dict[str, bool]:
        """Returns the rulings on words that apply to this game.

        Where they disagree, a ruling in the files wins over one that the secretary gave for this
        import. Both win over the club's stored rulings.
        """
        in_force = rulings_in_force(Rulings(self._records.database).all(), self._word_list)
        # Skip the club's ruling on a word if the file itself says whether that word was in the word
        # list.
        of_club = {word: good for word, good in in_force.items() if word not in record.listed}
        return {**of_club, **self._intake.rulings, **record.rulings}

    def _identify_players(self, record: GameRecord) -> dict[int, int]:
        """Recognises the players as members or entrants, and puts those people's names in `record`.

        Returns a map from player numbers to member ids, which is empty for a tournament's game.
        """
        if self._in_tournament:
            record.warnings = [*self._in_tournament.name_the_players(record), *record.warnings]
            return {}
        found = recognise_in_copy(record.names, self._records.register.everyone(), self._replaced)
        if not self._intake.own_numbers:
            found = {player: each for player, each in found.items() if player not in self._nameless}
        record.names |= {player: member.name for player, member in found.items()}
        return {player: member.id for player, member in found.items()}

    def _remember_rulings(self) -> None:
        """Saves the rulings that the secretary gave during the import, for use in later games.

        Rulings inside the files are not saved, since they may come from another club.
        """
        for word, accepted in self._intake.rulings.items():
            ruling = new_ruling(word, accepted, self._word_list.pin, date.today())
            Rulings(self._records.database).remember(ruling)


def _refuse_second_copy(preview: Preview, intake: Intake) -> None:
    """Refuses a game that is stored already, since it would count twice for the season."""
    if unrelated := intake.replaces - {twin.entry.id for twin in preview.twins}:
        raise KioskError(
            _(
                "Game {number} is not replaced: it is another game, or does not count.",
                number=min(unrelated),
            )
        )
    for twin in preview.twins:
        is_settled = intake.is_separate or twin.entry.id in intake.replaces
        if twin.is_same_evening(preview.day) and not is_settled:
            raise KioskError(
                _(
                    "This game is stored already, as game {number}. Give --replace {number} to"
                    " replace that one, or --keep-both.",
                    number=twin.entry.id,
                )
            )
