"""Keeps the game in play and its clock, and saves every change before applying it."""

from collections.abc import Callable, Sequence

from kiosk.engine import events
from kiosk.engine.apply import apply_all, replay
from kiosk.engine.commands import Command
from kiosk.engine.decide import decide
from kiosk.engine.game import IN_A_TURN, ON_THE_CLOCK, Game, Phase
from kiosk.hall.archive import Archive
from kiosk.hall.clock import Clock
from kiosk.hall.club_records import ClubRecords
from kiosk.store.database import Database
from kiosk.store.log import EventLog
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _


class Recorder:
    """Holds the latest game, and carries out commands on it.

    A command's events are saved before the game is updated, so a failed save changes nothing.
    """

    def __init__(
        self, database: Database, archive: Archive, club: ClubRecords, now: Callable[[], float]
    ) -> None:
        self._database, self._archive, self._club, self._now = database, archive, club, now
        self._log = EventLog(database)
        self._take_up_latest()

    def _take_up_latest(self) -> None:
        self._discarded = self._log.count_discarded()
        stored = self._log.latest()
        self.game_id = stored.id if stored else 0
        # The latest game, whether it is in play or finished.
        self.game = stored.game if stored else None
        # After a restart the clock is paused, since it is unknown how much time the players have
        # had.
        self.clock = Clock(stored.seconds_used if stored else 0)

    @property
    def in_play(self) -> Game | None:
        return self.game if self.game and self.game.phase is not Phase.FINISHED else None

    @property
    def step(self) -> str:
        """A string that identifies the current game, rack and phase.

        The console sends it back with each command, so that an outdated command can be refused.
        """
        return self._step_in(self.game, self.game.phase) if self.game else "idle"

    def is_in_this_turn(self, step: str | None) -> bool:
        """Whether a value of `self.step` was made during the current turn, in any phase."""
        game = self.game
        if game is None or game.phase not in IN_A_TURN:
            return False
        return any(step == self._step_in(game, phase) for phase in IN_A_TURN)

    def _step_in(self, game: Game, phase: Phase) -> str:
        # Use "clock" for both the thinking and the writing phase, so that `step` stays the same at
        # the first signal. A change of `step` would cancel a button that is being held down.
        return f"{self.game_id}/{game.racks_drawn}/{'clock' if phase in ON_THE_CLOCK else phase}"

    def playing(self) -> Game:
        if game := self.in_play:
            return game
        raise KioskError(_("No game is being played."))

    def stored(self, game_id: int) -> Game:
        return self.game if self.game and game_id == self.game_id else self._archive.game(game_id)

    def has_recorded(self, request: str) -> bool:
        return self._log.knows(request)

    def start(
        self,
        opening: Sequence[events.Event],
        request: str,
        save_with_it: Callable[[int], None] = lambda _game_id: None,
    ) -> None:
        with self._database.writing():
            game_id = self._log.start(request, opening)
            save_with_it(game_id)
        self.game_id, self.game = game_id, replay(opening)

    def undo_start(self) -> None:
        self._log.discard(self.game_id)
        self._archive.forget()
        self._take_up_latest()

    def record(
        self,
        game_id: int,
        command: Command,
        request: str,
        check: Callable[[Sequence[events.Event], Game], None],
    ) -> Sequence[events.Event]:
        """Decides, saves and applies a command, and returns its events.

        `check` is called with the events and the new game before saving, and may raise to refuse.
        """
        before = self.stored(game_id)
        happened = decide(before, command, self._archive.words(before))
        happened += self._club.introductions(game_id, before, happened)
        after = apply_all(before, happened)
        check(happened, after)
        starts = any(isinstance(event, events.ClockStarted) for event in happened)
        runs_on = after.phase in ON_THE_CLOCK and not starts
        used = self.clock.used(self._now()) if runs_on else 0
        with self._database.writing():
            self._log.append(game_id, request, happened, used, after)
            self._club.remember_rulings(before, happened)
        if game_id != self.game_id:
            self._archive.keep(game_id, after)
            return happened
        self.game = after
        if not runs_on:
            self.clock = Clock(running_since=self._now() if starts else None)
        return happened

    def has_lost_a_game(self) -> bool:
        """Whether a game was deleted since the last reload, for example by the command line."""
        return self._log.count_discarded() != self._discarded

    def reload(self) -> None:
        self._discarded = self._log.count_discarded()
        self._archive.forget()
        if stored := self._log.load(self.game_id):
            self.game = stored.game
        else:
            # The secretary has deleted this game, so fall back on the latest remaining one.
            self._take_up_latest()

    def toggle_clock(self) -> None:
        if self.playing().phase not in ON_THE_CLOCK:
            raise KioskError(_("The clock is not running."))
        toggled = self.clock.toggled(self._now())
        self._log.append(self.game_id, "", [], toggled.seconds_used)
        self.clock = toggled

    def save_clock(self) -> None:
        self._log.append(self.game_id, "", [], self.clock.used(self._now()))
