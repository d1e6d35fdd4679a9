"""The desk at which slips are entered and the leader is told what would be laid."""

from itertools import islice

from kiosk.engine.analysis.openness import blocking, suggest
from kiosk.engine.duplicate.questions import questions
from kiosk.engine.game import ON_THE_CLOCK, Game, Phase, Turn
from kiosk.engine.judging import Outcome
from kiosk.engine.moves import Placement
from kiosk.engine.standings import doubtful_words, equal_best, missing_slips, ranked_moves
from kiosk.hall.moves import MoveFinder
from kiosk.hall.snapshot import Snapshot
from kiosk.hall.steps import back_step, next_page
from kiosk.hall.views.jury.parts import is_being_played, move_view, slip_view, turn_view, word_views
from kiosk.views.jury import CandidateView, DeskView, OpennessView, WordView
from kiosk.views.wall import WallView

_NEWEST_SLIPS = 6
# The others move up as these get their ruling.
_WAITING_WORDS = 20


def desk_view(
    snapshot: Snapshot, wall: WallView, moves: MoveFinder, shown_turn: int | None
) -> DeskView:
    """For the turn that has this id, or else for the turn last collected."""
    game, back = snapshot.game, back_step(snapshot.game)
    if game and (game.phase is Phase.FINISHED or game.rules.classic):
        game = None
    turns = game.turns if game else ()
    collected = _last_collected(game) if game else None
    shown = next((turn for turn in turns if turn.id == shown_turn), collected)
    collecting = turns[-1] if game and game.phase is Phase.COLLECTING else None
    candidates, threats = (
        _leading_moves(game, collecting, moves) if game and collecting else ((), ())
    )
    newest = islice(reversed(list(shown.verdicts)), _NEWEST_SLIPS) if shown else ()
    return DeskView(
        game=snapshot.game_id,
        step=snapshot.step,
        wall=wall,
        next_page=next_page(snapshot.page, snapshot.game),
        can_pause=snapshot.game is not None and snapshot.game.phase in ON_THE_CLOCK,
        back_does=back.label,
        back_is_possible=back.command is not None,
        turns=tuple(turn_view(game, turn) for turn in turns) if game else (),
        last_collected=collected.id if collected else None,
        shown=turn_view(game, shown) if game and shown else None,
        slips=tuple(slip_view(game, shown, player) for player in newest) if game and shown else (),
        highest_is_in=bool(collecting and collecting.highest_is_in),
        highest_has_lapsed=bool(
            collecting and collecting.confirmed_score is not None and not collecting.highest_is_in
        ),
        candidates=candidates,
        threats=threats,
        words=_words(game, shown) if game and shown else (),
        scans=snapshot.scans,
        owed=_owed(game) if game and game.phase in (Phase.BREAK, Phase.RESULT) else {},
    )


def _owed(game: Game) -> dict[int, list[int]]:
    owed: dict[int, list[int]] = {}
    for turn in game.turns:
        for player in missing_slips(game, turn):
            owed.setdefault(player, []).append(turn.number)
    return owed


def _last_collected(game: Game) -> Turn | None:
    """While the room thinks, the jury still has the slips of the turn before."""
    over = [turn for turn in game.turns if not (turn.cancelled or is_being_played(game, turn))]
    over = over or list(game.turns)
    return over[-1] if over else None


def _leading_moves(
    game: Game, turn: Turn, moves: MoveFinder
) -> tuple[tuple[CandidateView, ...], tuple[CandidateView, ...]]:
    """The room's best word and its equals, the suggested one first; and doubtful better ones."""
    equals = equal_best(turn)
    figures = moves.openness(game, equals)
    blocked = blocking(figures) if len(figures) == len(equals) else set()

    def view(placement: Placement) -> CandidateView:
        players = sorted(
            player
            for player, verdict in turn.verdicts.items()
            if verdict.placement and verdict.placement.move == placement.move
        )
        verdict = turn.verdicts[players[0]]
        move = move_view(placement.move, verdict, game.rules.axis)
        if openness := figures.get(placement.move):
            figure = OpennessView(openness.mean_top, openness.dead_risk, placement.move in blocked)
            return CandidateView(move, tuple(players), figure)
        return CandidateView(move, tuple(players), None, verdict.words_at_fault)

    first = suggest(equals, figures) if equals else None
    best = first.score if first else -1
    return (
        tuple(view(each) for each in sorted(equals, key=lambda each: each is not first)),
        tuple(view(each) for each in ranked_moves(turn, Outcome.DOUBTFUL) if each.score > best),
    )


def _words(game: Game, shown: Turn) -> tuple[WordView, ...]:
    asked = [question.word for question in questions(game, shown) if question.word.isalpha()]
    turns = [turn for turn in game.turns if turn is shown or turn.doubtful_words]
    return word_views(game, [*doubtful_words(game)[:_WAITING_WORDS], *asked], turns)
