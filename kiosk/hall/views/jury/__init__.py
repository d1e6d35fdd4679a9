"""The jury's read-only queries on the hall."""

from collections.abc import Callable

from kiosk.engine.analysis.picks import is_whole_claim, picks
from kiosk.engine.apply import apply_all
from kiosk.engine.classic.commands import PlayWord
from kiosk.engine.classic.table import played
from kiosk.engine.commands import CheckSheet, Command
from kiosk.engine.decide import decide
from kiosk.engine.duplicate.decide_sheet import SheetTrial
from kiosk.engine.game import Game, Phase, Turn
from kiosk.engine.joined_words import as_laid
from kiosk.engine.judging import Outcome, Slip, Verdict, judge
from kiosk.engine.lexicon import Lexicon
from kiosk.engine.looking_up import look_up
from kiosk.engine.moves import Move
from kiosk.hall.archive import Archive
from kiosk.hall.moves import MoveFinder
from kiosk.hall.snapshot import Snapshot
from kiosk.hall.views.jury.desk import desk_view
from kiosk.hall.views.jury.parts import board_view, change_views, move_view, word_views
from kiosk.hall.views.jury.record import Record
from kiosk.hall.views.jury.sheet import sheet_view
from kiosk.support.i18n import say
from kiosk.views.classic import SheetView
from kiosk.views.jury import (
    BoardView,
    DeskView,
    MoveView,
    PickListView,
    PreviewView,
    WhoView,
    WordView,
)
from kiosk.views.wall import WallView

# The number of suggested moves: one for each of the keys 1 to 9.
PICKS = 9
BEST_MOVES = 10


class Jury:
    """Builds the jury's views in the caller's thread, from the latest snapshot or a stored game."""

    def __init__(
        self,
        snapshot: Callable[[], Snapshot],
        wall_of: Callable[[Snapshot], WallView],
        archive: Archive,
        moves: MoveFinder,
    ) -> None:
        self._snapshot, self._wall_of = snapshot, wall_of
        self._archive, self._moves = archive, moves

    def game(self, game_id: int) -> Game:
        snapshot = self._snapshot()
        if snapshot.game and game_id == snapshot.game_id:
            return snapshot.game
        return self._archive.game(game_id)

    def lexicon(self, game: Game) -> Lexicon:
        return self._archive.lexicon(game.word_list)

    def desk(self, shown_turn: int | None = None, desk: str = "") -> DeskView:
        snapshot = self._snapshot()
        return desk_view(snapshot, self._wall_of(snapshot), self._moves, shown_turn, desk)

    def sheet(self) -> tuple[DeskView, SheetView | None]:
        """The desk, and the score sheet if a classic game is being played."""
        snapshot = self._snapshot()
        game, desk = snapshot.game, desk_view(snapshot, self._wall_of(snapshot), self._moves)
        return desk, sheet_view(game) if game and desk.wall.scene == "classic" else None

    def try_play(self, game_id: int, command: PlayWord) -> tuple[int, BoardView]:
        """Tries a move without saving it, and returns its points and the new board.

        Raises RefusedError if the hall would refuse it.
        """
        before = self.game(game_id)
        turn, play = played(self._after(before, command))[-1]
        move = play.placement.move if play.placement else None
        return turn.score, board_view(before.board, move, before.rules)

    def record(self, game_id: int) -> Record:
        # Read `step` before the game. If the game moves on in between, the page gets an outdated
        # `step`, and the hall refuses its commands. In the other order, the hall would accept
        # commands from a page that shows an outdated game.
        step = self._snapshot().step
        return Record(game_id, self.game(game_id), step)

    def picks(self, game_id: int, turn_id: int, points: int | None, letters: str) -> PickListView:
        game = self.game(game_id)
        turn = game.turn(turn_id)
        legal = self._moves.legal(game, turn)
        found = picks(turn, legal, points, as_laid(letters, game.word_list), PICKS)
        return PickListView(
            tuple(self._judged(game, turn, move, seen) for move, seen in found),
            is_searching=legal is None,
            is_whole_claim=bool(legal and points and is_whole_claim(points, legal)),
        )

    def who(self, game_id: int, turn_id: int, player: int) -> WhoView:
        game = self.game(game_id)
        turn = game.turn(turn_id)
        # The desk warns when a player's number is new to the game, but only once the players are
        # known. In turn 1 they are not, unless some were marked present beforehand.
        are_known = turn.number > 1 or not turn.newcomers.issuperset(game.players)
        return WhoView(game.names.get(player, ""), are_known and player not in game.players)

    def try_move(self, game_id: int, turn_id: int, move: Move) -> MoveView:
        game = self.game(game_id)
        move = move._replace(word=as_laid(move.word, game.word_list))
        return self._judged(game, game.turn(turn_id), move)

    def best_moves(self, game_id: int, turn_id: int) -> tuple[MoveView, ...]:
        game = self.game(game_id)
        return tuple(
            move_view(each.move, Verdict(Slip(), Outcome.VALID, placement=each), game.rules.axis)
            for each in self._moves.best(game, game.turn(turn_id), BEST_MOVES)
        )

    def word(self, game_id: int, word: str) -> WordView:
        game = self.game(game_id)
        word = as_laid(word, game.word_list)
        game = apply_all(game, look_up(game, [word], self._archive.words(game)))
        return word_views(game, [word], game.turns)[0]

    def preview(self, game_id: int, command: Command) -> PreviewView:
        """Returns what a correction would change, without saving.

        Raises RefusedError as the hall would.
        """
        before = self.game(game_id)
        after = self._after(before, command)
        corrections = after.corrections[len(before.corrections) :]
        what = " ".join(say(each.what) for each in corrections)
        changes = change_views(after, (change for each in corrections for change in each.changes))
        is_after_check = before.phase is Phase.FINISHED
        return PreviewView(what, changes, before.maximum, after.maximum, is_after_check)

    def try_sheet(self, game_id: int, sheet: CheckSheet) -> SheetTrial:
        game = self.game(game_id)
        return SheetTrial(game, sheet, self._archive.words(game))

    def _after(self, game: Game, command: Command) -> Game:
        return apply_all(game, decide(game, command, self._archive.words(game)))

    def _judged(self, game: Game, turn: Turn, move: Move, seen: int = 0) -> MoveView:
        status = game.vocabulary(self._archive.words(game)).status
        verdict = judge(Slip(*move), turn.board, turn.rack, game.rules, status)
        return move_view(move, verdict, game.rules.axis, seen)
