"""A simulated leader, who takes the evening from the welcome to the result as a club does."""

import time

from kiosk.demo.box_user import PATIENCE_SECONDS, BoxUser
from kiosk.demo.juries import BoxJury, DeskJury, Jury
from kiosk.demo.players import SimulatedPlayers
from kiosk.engine.game import Game, Phase
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _
from kiosk.support.presses import Button
from kiosk.views.wall import WallView

# The demo keeps one screenshot of each scene. It replaces that screenshot with a newer one until
# this turn, by which time the board is well filled.
_PICTURED_TURN = 10
_CLOCK_STEPS = 30


class Leader:
    def __init__(
        self, user: BoxUser, players: SimulatedPlayers, fast: bool, box_only: bool
    ) -> None:
        # Maps the name of each scene to the view that the wall showed.
        self.scenes: dict[str, WallView] = {}
        self._user, self._hall, self._players, self._fast = user, user.hall, players, fast
        self._jury: Jury = BoxJury(user, self._watch_box) if box_only else DeskJury(user)

    @property
    def is_in_a_tournament(self) -> bool:
        return self._hall.snapshot.tournament is not None

    def play(self) -> Game:
        """Plays one whole game, from the welcome screen to the result, and returns it."""
        user = self._user
        if self._hall.wall().scene != "idle":
            raise KioskError(
                _("This data folder has a game in progress; the demo leaves it alone.")
            )
        self._watch(3)
        self._next()
        while user.game.phase is not Phase.RESULT:
            if user.game.phase is Phase.READY:
                self._play_turn()
            else:
                self._watch(4 if user.game.phase is Phase.LAID else 8)
                self._next()
        self._jury.judge_the_rest()
        self._watch(0)
        return user.game

    def finish(self) -> None:
        self._watch(20)
        self._jury.finish_the_game()
        for page in ("zeros", "review"):
            self._turn_page(page)
        # Wait for the review. The demo rushes through the turns, so on a slow machine the search
        # for their best moves is still running.
        self._user.wait(lambda: self._hall.wall().review is not None, 10 * PATIENCE_SECONDS)
        self._watch(12)

    def finish_tournament_game(self) -> None:
        """Finishes one game of a tournament. After the last game it also runs the prize-giving."""
        self._watch(20)
        self._jury.finish_the_game()
        self._watch(20)
        self._turn_page("ranking")
        self._watch(16)
        tournament = self._hall.snapshot.tournament
        for _moment in tournament.prize_giving if tournament and tournament.results.is_over else ():
            self._user.press(Button.NEXT)
            self.scenes["prizes"] = self._hall.wall()
            self._pause(2)

    def _play_turn(self) -> None:
        self._watch(1)
        self._next()
        game = self._user.game
        turn, rules, slips = game.turns[-1], game.rules, self._players.slips(game)
        self._watch(2)
        self._next()
        self._jury.judge_the_rest()
        self._pass_time(rules.first_signal, Phase.THINKING, watched=4)
        self._pass_time(rules.second_signal - rules.first_signal, Phase.WRITING, watched=2)
        self._watch(2)
        self._jury.lay_the_word(turn, slips)
        if turn.number == _PICTURED_TURN - 1 and self._user.game.phase is Phase.LAID:
            self._show_pages()

    def _pass_time(self, seconds: float, phase: Phase, watched: float) -> None:
        steps = 1 if self._fast else _CLOCK_STEPS
        self._watch(0)
        for _step in range(steps):
            self._pause(watched / steps)
            if self._user.game.phase is phase:
                self._user.pass_time(seconds / steps)
        self._user.wait(lambda: self._user.game.phase is not phase)

    def _show_pages(self) -> None:
        self._watch(4)
        for page in ("standings", "zeros", "board"):
            self._turn_page(page)
            self._watch(4)

    def _turn_page(self, page: str) -> None:
        self._user.press(Button.VIEW)
        self._user.wait(lambda: self._hall.wall().page == page)

    def _next(self) -> None:
        scene = self._hall.wall().scene
        self._user.press(Button.NEXT)
        self._user.wait(lambda: self._hall.wall().scene != scene)

    def _watch(self, seconds: float) -> None:
        view = self._hall.wall()
        is_own_page = view.page == "board" or view.scene in ("break", "result")
        self._keep(view.scene if is_own_page else view.page, view)
        self._pause(seconds)

    def _watch_box(self, name: str, seconds: float) -> None:
        self._keep(f"box-{name}", self._hall.wall())
        self._pause(seconds)

    def _keep(self, name: str, view: WallView) -> None:
        if view.turn <= _PICTURED_TURN or name not in self.scenes:
            self.scenes[name] = view

    def _pause(self, seconds: float) -> None:
        if not self._fast:
            time.sleep(seconds)
