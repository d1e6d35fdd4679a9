"""Views of a whole game for the jury to check, during play and afterwards."""

from dataclasses import dataclass

from kiosk.engine.duplicate.questions import questions
from kiosk.engine.duplicate.slips import is_being_played
from kiosk.engine.game import Game, Phase, Turn
from kiosk.engine.standings import doubtful_words, is_provisional, standings
from kiosk.hall.views.jury.parts import (
    board_view,
    correction_view,
    slip_view,
    state_of,
    turn_view,
    word_views,
)
from kiosk.views.jury import BoardView, CorrectionView, PlayerView, RecordView, SlipView, WordView


@dataclass(frozen=True)
class Record:
    """A game at one moment, whose views are built when a page asks for them."""

    _game_id: int
    _game: Game
    step: str

    @property
    def version(self) -> int:
        """A number that changes whenever the game does."""
        return self._game.events_applied

    @property
    def has_a_turn_being_played(self) -> bool:
        return any(is_being_played(self._game, turn) for turn in self._game.turns[-1:])

    def summary(self) -> RecordView:
        game = self._game
        return RecordView(
            game=self._game_id,
            is_finished=game.phase is Phase.FINISHED,
            is_provisional=is_provisional(game),
            maximum=game.maximum,
            turns=tuple(turn_view(game, turn) for turn in game.turns),
        )

    def players(self) -> tuple[PlayerView, ...]:
        """Returns the players, sorted by number."""
        game = self._game

        def mark(turn: Turn, player: int) -> tuple[str, int]:
            verdict = turn.verdicts.get(player)
            return state_of(game, turn, player), verdict.points if verdict else 0

        return tuple(
            PlayerView(
                each.player,
                game.names.get(each.player, ""),
                each.rank,
                each.total,
                each.percent,
                tuple(mark(turn, each.player) for turn in game.turns),
            )
            for each in sorted(standings(game), key=lambda each: each.player)
        )

    def slip(self, turn_id: int, player: int) -> SlipView:
        return slip_view(self._game, self._game.turn(turn_id), player)

    def slips_of_turn(self, turn_id: int) -> tuple[SlipView, ...]:
        return tuple(self.slip(turn_id, player) for player in self._game.players)

    def slips_of_player(self, player: int) -> tuple[SlipView, ...]:
        return tuple(self.slip(turn.id, player) for turn in self._game.turns)

    def board(self, turn_id: int | None) -> BoardView:
        """The board on which turn `turn_id` was played. If `turn_id` is None, the current board."""
        board = self._game.turn(turn_id).board if turn_id else self._game.board
        return board_view(board, None, self._game.rules)

    def board_with_word_laid(self, turn_id: int) -> BoardView:
        turn = self._game.turn(turn_id)
        return board_view(
            turn.board, turn.laid.placement.move if turn.laid else None, self._game.rules
        )

    def board_with_slip(self, turn_id: int, player: int) -> BoardView:
        turn = self._game.turn(turn_id)
        verdict = turn.verdicts.get(player)
        return board_view(turn.board, verdict.move if verdict else None, self._game.rules)

    def words(self) -> tuple[WordView, ...]:
        """Returns the words for the jury to review.

        These are the doubtful words, the words that a player marked "?", and the words that came up
        in this game and have a ruling.
        """
        game = self._game
        asked = [each.word for turn in game.turns for each in questions(game, turn)]
        ruled = sorted(game.rulings.keys() & game.listed.keys())
        words = [*doubtful_words(game), *filter(str.isalpha, asked), *ruled]
        return word_views(game, words, game.turns)

    def history(self) -> tuple[CorrectionView, ...]:
        """Returns the game's corrections, oldest first."""
        return tuple(correction_view(self._game, each) for each in self._game.corrections)
