"""Storing a game that was played on paper, or at another kiosk."""

import uuid
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date

from kiosk.club.days import checked_day
from kiosk.club.documents import Cell, Listing
from kiosk.club.linking import recognise
from kiosk.club.members import name_key, short_text
from kiosk.club.records import Records
from kiosk.club.results import Result
from kiosk.club.rulings import new_ruling, rulings_in_force
from kiosk.club.twins import Twin, twins_of
from kiosk.engine import commands, events
from kiosk.engine.apply import apply_all
from kiosk.engine.board import Axis
from kiosk.engine.decide import decide
from kiosk.engine.game import Game, Phase
from kiosk.engine.rules import Rules
from kiosk.engine.standings import Standing, doubtful_words, standings
from kiosk.exchange.game_record import MOST_TURNS, read_record
from kiosk.exchange.game_replay import CheckedGame, replay_record
from kiosk.exchange.player_rows import Numbering
from kiosk.exchange.tournament_game import TournamentGame
from kiosk.store.log import EventLog
from kiosk.store.members import Member
from kiosk.store.rulings import Rulings
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _
from kiosk.tables.table import TableFile
from kiosk.words.hints import hint_for
from kiosk.words.library import Library, WordList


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
    # True if the secretary confirms that this is no duplicate of a similar stored game.
    is_separate: bool = False
    # If true, a player without a name is taken to be the member who has that number.
    own_numbers: bool = True
    # The id of the game's tournament, if any. In a tournament, player numbers are table numbers.
    tournament: int | None = None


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
    # The words that must be accepted or refused before the game can be stored.
    doubtful: list[str]
    twins: list[Twin]
    # Maps each player to their member, if the member's number differs from the player's number.
    renumbered: Mapping[int, Member]
    # The words that were laid but are not in the word list. They count in this game. The secretary
    # may also accept them for later games.
    laid_unlisted: list[str]
    warnings: list[str]
    # The players who were matched to a member by number alone, since the file has no name for them.
    by_number_alone: list[int]
    tournament: int | None

    @property
    def credited_by_number(self) -> str:
        members = ", ".join(f"{player} {self.names[player]}" for player in self.by_number_alone)
        return _("Taken for these members by their number alone: {members}.", members=members)

    def hint(self, word: str) -> str:
        return hint.text if (hint := hint_for(word)) else ""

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
        remarks = [*self.objections, *self.warnings]
        if self.tournament:
            return remarks
        if self.simulated:
            remarks.append(_("This game was simulated, so it will not count for the season."))
        if others := sorted(self.names.keys() - self.members.keys()):
            numbers = ", ".join(map(str, others))
            remarks.append(_("Not recognised as members: players {numbers}.", numbers=numbers))
        for player, member in sorted(self.renumbered.items()):
            remarks.append(
                _(
                    "Player {player} is taken for {name}, whose number is {number}.",
                    player=player,
                    name=member.name,
                    number=member.number,
                )
            )
        return remarks


def preview_game(records: Records, intake: Intake) -> Preview:
    checked, _word_list, nameless = _checked(records, intake, _tournament_game(records, intake))
    return _preview(records, checked, nameless, intake.tournament)


def import_game(records: Records, intake: Intake) -> tuple[int, Preview]:
    """Stores the game, and returns its id and its preview. If it is refused, nothing is changed."""
    in_tournament = _tournament_game(records, intake)
    checked, word_list, nameless = _checked(records, intake, in_tournament)
    game, history = checked.game, checked.history
    preview = _preview(records, checked, nameless, intake.tournament)
    _refuse_second_copy(preview, intake)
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
    replaced = [twin.entry for twin in preview.twins if twin.entry.id in intake.replaces]
    title = intake.title or (replaced[0].title if replaced else "")
    counts = replaced[0].chosen_to_count if replaced else None
    with records.database.writing():
        game_id = EventLog(records.database).start(uuid.uuid4().hex, history, imported=True)
        records.catalogue.label(game_id, preview.day, title, counts)
        if in_tournament:
            in_tournament.save(game_id, game.players)
        elif not intake.own_numbers:
            # Mark these players as non-members, so that the season's page does not offer to link
            # them.
            records.catalogue.link(game_id, [(player, None) for player in nameless])
        for entry in replaced:
            records.catalogue.replace(entry.id, game_id)
        if not game.simulated:
            _remember_rulings(records, game, intake.rulings)
    return game_id, preview


def _tournament_game(records: Records, intake: Intake) -> TournamentGame | None:
    if intake.tournament is None:
        return None
    return TournamentGame(records.database, intake.tournament, intake.replaces)


def _checked(
    records: Records, intake: Intake, in_tournament: TournamentGame | None
) -> tuple[CheckedGame, WordList, list[int]]:
    """Returns the replayed game, its word list, and the players that the file gives no name for."""
    short_text(intake.title)
    numbers = {member.number: member.name for member in records.register.named() if member.number}
    numbering = Numbering(in_tournament.names, True) if in_tournament else Numbering(numbers)
    record = read_record(intake.game, intake.slips, intake.rules, intake.axis, numbering)
    own = records.settings.game.as_rules()
    record.rules = replace(record.rules, axis=own.axis)
    if len(record.turns) > (record.rules.turn_limit or MOST_TURNS):
        # The game has more turns than the file's rule set allows. Use the club's turn limit, which
        # may be higher.
        record.rules = replace(record.rules, turn_limit=own.turn_limit)
    catalogue = records.catalogue
    replaced = [catalogue.result(catalogue.entry(game)) for game in sorted(intake.replaces)]
    if day := intake.day or record.day or (replaced[0].entry.day if replaced else None):
        record.day = checked_day(day)
    elif in_tournament:
        record.day = in_tournament.day
    word_list = Library(records.data).open(records.settings.game.words)
    # Apply the club's stored rulings, except to words that the file marks as listed or unlisted.
    remembered = rulings_in_force(Rulings(records.database).all(), word_list)
    unspoken = {word: good for word, good in remembered.items() if word not in record.listed}
    record.rulings = {**unspoken, **intake.rulings, **record.rulings}
    if in_tournament:
        warnings = in_tournament.name_the_players(record)
        checked = replay_record(record, word_list.pin, word_list.lexicon)
        return replace(checked, warnings=[*warnings, *checked.warnings]), word_list, []
    members = _members(records, record.names, replaced)
    nameless = sorted(player for player, name in record.names.items() if not name)
    if not intake.own_numbers:
        members = {player: each for player, each in members.items() if player not in nameless}
    record.names |= {player: member.name for player, member in members.items()}
    ids = {player: member.id for player, member in members.items()}
    checked = replay_record(record, word_list.pin, word_list.lexicon, ids)
    return checked, word_list, nameless


def _remember_rulings(records: Records, game: Game, given: Mapping[str, bool]) -> None:
    """Saves the rulings that the secretary gave during the import, for use in later games.

    Rulings inside the files are not saved, since they may come from another club.
    """
    for word, accepted in given.items():
        Rulings(records.database).remember(new_ruling(word, accepted, game.word_list, date.today()))


def _members(
    records: Records, names: Mapping[int, str], replaced: Sequence[Result]
) -> dict[int, Member]:
    """Maps player numbers to members.

    If the game replaces a stored game, its players keep the members that they had there.
    """
    everyone = {member.id: member for member in records.register.everyone()}
    recognised = recognise(names, everyone.values())
    kept: dict[int, Member] = {}
    for score in (score for result in replaced for score in result.scores):
        player, seat = score.player, score.seat
        if player not in names:
            continue
        # If the new file gives this player another name, do not keep the old game's member.
        is_other_name = names[player] and name_key(names[player]) != name_key(seat.name)
        if is_other_name and (seat.name or player in recognised):
            continue
        if seat.member in everyone and everyone[seat.member] not in kept.values():
            kept[player] = everyone[seat.member]
        elif seat.is_linked:
            recognised.pop(player, None)
    others = {player: each for player, each in recognised.items() if each not in kept.values()}
    return others | kept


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


def _laid_unlisted(checked: CheckedGame) -> list[str]:
    """Returns the words that were laid but are not in the word list.

    The replay had to accept these words, because later moves build on them.
    """
    accepted = [event.word for event in checked.history if isinstance(event, events.WordRuled)]
    return [word for word in accepted if len(word) > checked.game.word_list.binds_up_to]


def _preview(
    records: Records, checked: CheckedGame, nameless: list[int], tournament: int | None
) -> Preview:
    game = checked.game
    register = {member.id: member for member in records.register.named()}
    credited = {player: register.get(member) for player, member in game.members.items()}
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
        twins_of(game, records.catalogue, tournament),
        {
            player: each
            for player, each in credited.items()
            if each and each.number not in (0, player)
        },
        _laid_unlisted(checked),
        checked.warnings,
        [player for player in nameless if player in game.members],
        tournament,
    )
