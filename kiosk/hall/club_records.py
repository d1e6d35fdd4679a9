"""Reads from the club's records what a game needs, and saves its rulings back to them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date

from kiosk.club.register import Register
from kiosk.club.roster import Roster
from kiosk.club.rulings import new_ruling, rulings_in_force
from kiosk.engine import events
from kiosk.engine.classic.decide import opening as classic_opening
from kiosk.engine.game import Game, Phase, ScriptedTurn
from kiosk.engine.vocabulary import rulings_in_tiles
from kiosk.hall.snapshot import ReadOut
from kiosk.settings import Settings
from kiosk.store.database import Database
from kiosk.store.log import EventLog
from kiosk.store.members import Member
from kiosk.store.rulings import Rulings
from kiosk.store.seats import Seats
from kiosk.store.tournaments import Tournaments
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _
from kiosk.words.library import Library

_MOST_GAMES_READ_OUT = 4


class ClubRecords:
    def __init__(self, database: Database, library: Library, today: Callable[[], date]) -> None:
        self._log, self._rulings = EventLog(database), Rulings(database)
        self._library, self.today = library, today
        self.roster, self._register = Roster(database), Register(database)
        self._tournaments, self._seats = Tournaments(database), Seats(database)
        self._read_out: dict[tuple[int, int], ReadOut] = {}

    def game_started(self, settings: Settings, simulated: bool) -> events.GameStarted:
        """Returns a GameStarted event with the club's current rules, word list and rulings."""
        word_list = self._library.open(settings.game.words)
        self._library.keep(word_list)
        rules = settings.game.as_rules()
        rulings = rulings_in_tiles(rulings_in_force(self._rulings.all(), word_list), rules.tiles)
        return events.GameStarted(
            rules, word_list.pin, simulated, self.today().isoformat(), rulings
        )

    def opening(
        self, settings: Settings, simulated: bool, again: Game | None, classic: Sequence[str]
    ) -> list[events.Event]:
        """Returns the first events of a new game.

        `again` is the stored game to play again, or None. `classic` has the players' names for a
        classic game, and is empty for duplicate.
        """
        started = self.game_started(settings, simulated)
        rules = started.rules
        if not again and (classic or rules.classic):
            started = replace(started, rules=settings.classic.applied_to(rules))
            return [started, *classic_opening(classic or ("", ""))]
        present = [_entered(member.number, member) for member in self.roster.present()]
        if again:
            return [_scripted(started, again), *present]
        drawer = self.roster.next_drawer()
        return [replace(started, first_drawer=drawer.id if drawer else None), *present]

    def first_drawer(self, in_play: Game | None) -> str:
        """Returns the name of the member who draws the first rack of the game `in_play`.

        If `in_play` is None, it returns the name for the next game.
        """
        if in_play is None:
            member = self.roster.next_drawer()
        else:
            member = self._register.with_id(in_play.first_drawer) if in_play.first_drawer else None
        return member.name if member else ""

    def introductions(
        self, game_id: int, game: Game, happened: Sequence[events.Event]
    ) -> list[events.Event]:
        """Returns events that give a name to each new player who has none.

        The player is taken to be the club member with the same number. In a tournament, the number
        is a table number, so the player is the entrant at that table.
        """
        # Identify nobody in a finished game: the number may have a different owner by now.
        if game.phase is Phase.FINISHED:
            return []
        nameless = [
            event.player
            for event in happened
            if isinstance(event, events.SlipEntered)
            or (isinstance(event, events.PlayerEntered) and not event.name)
        ]
        joining = [player for player in dict.fromkeys(nameless) if player not in game.players]
        return [*self._identified(game_id, joining)]

    def name_of(self, game_id: int, game: Game, player: int) -> str:
        """Returns the name that a player has in the game, or will get with their first slip."""
        joining = self._identified(game_id, [] if player in game.players else [player])
        return joining[0].name if joining else game.names.get(player, "")

    def _identified(self, game_id: int, joining: Sequence[int]) -> list[events.PlayerEntered]:
        if joining and self._tournaments.of_game(game_id):
            seats = self._seats.of(game_id)
            return [
                events.PlayerEntered(each, seats[each].name) for each in joining if each in seats
            ]
        return [
            _entered(player, member) for player in joining if (member := self.roster.member(player))
        ]

    def remember_rulings(self, game: Game, happened: Sequence[events.Event]) -> None:
        """Keep the jury's rulings for later games. Those of a simulated game are not kept."""
        for event in happened:
            if not isinstance(event, events.WordRuled) or game.simulated:
                continue
            if event.accepted is None:
                self._rulings.forget(event.word)
            else:
                author, reason = (event.by.author, event.by.reason) if event.by else ("", "")
                self._rulings.remember(
                    new_ruling(
                        event.word, event.accepted, game.word_list, self.today(), author, reason
                    )
                )

    def to_read_out(self, stored: Callable[[int], Game]) -> tuple[ReadOut, ...]:
        """Returns the corrections to earlier games that must still be announced to the players.

        Those are the corrections made since the latest game began.

        `stored` is the function that loads a game. It is slow enough to delay the buzzer, so it is
        called only for a game with a new correction.
        """
        self._read_out = {
            (game_id, count): self._read_out.get((game_id, count))
            or _read_out(game_id, stored(game_id), count)
            for game_id, count in self._log.after_checks(_MOST_GAMES_READ_OUT)
        }
        return tuple(each for each in self._read_out.values() if each.corrections)

    def forget(self) -> None:
        """Clears the cached corrections. Call it after the log was changed outside the hall."""
        self._read_out = {}


def _read_out(game_id: int, game: Game, count: int) -> ReadOut:
    """Returns the last `count` corrections to a finished game, for the wall to announce."""
    recent = [each for each in game.after_check if each.results_before >= game.results - count]
    return ReadOut(game_id, game.day, tuple(recent))


def _entered(player: int, member: Member) -> events.PlayerEntered:
    return events.PlayerEntered(player, member.name, member.id)


def _scripted(started: events.GameStarted, game: Game) -> events.GameStarted:
    if game.phase is not Phase.FINISHED or game.rules.classic or not game.laid_turns:
        raise KioskError(_("Only a finished game with words laid can be played again."))
    today = started.rules
    rules = replace(
        game.rules,
        first_signal=today.first_signal,
        second_signal=today.second_signal,
        axis=today.axis,
        # The game ends when the stored turns run out, so it needs no turn limit. A limit could end
        # it too early, because cancelled turns count towards it.
        turn_limit=None,
    )
    script = tuple(
        ScriptedTurn(turn.rack, turn.laid.placement.move) for turn in game.turns if turn.laid
    )
    rulings = started.rulings | dict.fromkeys(game.words_laid, True)
    return replace(started, rules=rules, script=script, rulings=rulings)
