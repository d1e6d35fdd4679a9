"""Builds the view of the desk, where the jury enters slips and sees which word would be laid."""

from dataclasses import replace
from itertools import islice

from kiosk.engine.analysis.openness import blocking, suggest
from kiosk.engine.duplicate.best_slips import best_valid_score, equal_best, ranked_moves
from kiosk.engine.duplicate.questions import questions
from kiosk.engine.duplicate.slips import turn_being_judged
from kiosk.engine.game import ON_THE_CLOCK, Game, Phase, Turn
from kiosk.engine.judging import Outcome
from kiosk.engine.moves import Placement
from kiosk.engine.standings import doubtful_words, missing_slips
from kiosk.hall.moves import MoveFinder
from kiosk.hall.snapshot import Snapshot
from kiosk.hall.steps import back_step, next_page, pages_of
from kiosk.hall.views.jury.parts import move_view, slip_view, turn_view, word_views
from kiosk.views.jury import CandidateView, DeskView, OpennessView, PaperScoreView, WordView
from kiosk.views.wall import WallView

_NEWEST_SLIPS = 6
# The desk shows at most this many words that need a ruling. More appear as those are ruled on.
_WAITING_WORDS = 20


def desk_view(
    snapshot: Snapshot,
    wall: WallView,
    moves: MoveFinder,
    shown_turn: int | None = None,
    desk: str = "",
) -> DeskView:
    """Builds one desk's view. `shown_turn` is the id of the turn that its juror works on."""
    back, claims = back_step(snapshot.game, snapshot.tournament), snapshot.controls.claims
    own = sorted(scanner for scanner, claim in claims.items() if claim.desk == desk)
    last_scans = {scan.source: scan for scan in snapshot.scans if not scan.problem}
    view = DeskView(
        game=snapshot.game_id,
        step=snapshot.step,
        wall=wall,
        next_page=next_page(
            snapshot.page, pages_of(snapshot.game, snapshot.tournament, snapshot.game_id)
        ),
        can_pause=snapshot.game is not None and snapshot.game.phase in ON_THE_CLOCK,
        back_does=back.label,
        back_is_possible=back.command is not None,
        scans=snapshot.scans,
        own_scanners=tuple(own),
        scanners_of_others=tuple(scanner for scanner in claims if scanner not in own),
        offered_scans=tuple(last_scans[each] for each in sorted(last_scans) if each not in own),
    )
    game = snapshot.in_play
    if game is None or game.rules.classic:
        return view
    if game.phase is Phase.COLLECTING:
        view = _with_leading_moves(view, game, moves)
    return _with_turns(view, game, shown_turn)


def _with_turns(view: DeskView, game: Game, shown_turn: int | None) -> DeskView:
    collected = turn_being_judged(game)
    if collected is None:
        return view
    shown = next((turn for turn in game.turns if turn.id == shown_turn), collected)
    newest = islice(reversed(list(shown.verdicts)), _NEWEST_SLIPS)
    urgent_words = [word for threat in view.threats for word in threat.waits_for]
    return replace(
        view,
        turns=tuple(turn_view(game, turn) for turn in game.turns),
        last_collected=collected.id,
        shown=turn_view(game, shown),
        slips=tuple(slip_view(game, shown, player) for player in newest),
        words=_words(game, shown, urgent_words),
        owed=_owed(game) if game.phase in (Phase.BREAK, Phase.RESULT) else {},
    )


def _with_leading_moves(view: DeskView, game: Game, moves: MoveFinder) -> DeskView:
    turn = game.turns[-1]
    candidates, threats = _leading_moves(game, turn, moves)
    return replace(
        view,
        highest_is_in=turn.highest_is_in,
        highest_has_lapsed=turn.confirmed_score is not None and not turn.highest_is_in,
        candidates=candidates,
        highest_on_paper=_highest_on_paper(turn),
        threats=threats,
    )


def _owed(game: Game) -> dict[int, list[int]]:
    owed: dict[int, list[int]] = {}
    for turn in game.turns:
        for player in missing_slips(game, turn):
            owed.setdefault(player, []).append(turn.number)
    return owed


def _leading_moves(
    game: Game, turn: Turn, moves: MoveFinder
) -> tuple[tuple[CandidateView, ...], tuple[CandidateView, ...]]:
    """Returns two tuples: the best valid moves, and the doubtful moves that score more.

    The suggested move comes first among the valid moves.
    """
    best = best_valid_score(turn)
    equals = [each for each in equal_best(turn) if each.score == best]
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
    return (
        tuple(view(each) for each in sorted(equals, key=lambda each: each is not first)),
        tuple(view(each) for each in ranked_moves(turn, Outcome.DOUBTFUL) if each.score > best),
    )


def _highest_on_paper(turn: Turn) -> PaperScoreView | None:
    best = best_valid_score(turn)
    players = sorted(
        player
        for player, verdict in turn.verdicts.items()
        if verdict.outcome is Outcome.ON_PAPER and verdict.points == best
    )
    return PaperScoreView(best, tuple(players)) if players else None


def _words(game: Game, shown: Turn, urgent: list[str]) -> tuple[WordView, ...]:
    """Returns the words that need a ruling, followed by the words that players marked "?".

    The words in `urgent` come first.
    """
    asked = [question.word for question in questions(game, shown) if question.word.isalpha()]
    turns = [turn for turn in game.turns if turn is shown or turn.doubtful_words]
    waiting = list(dict.fromkeys([*urgent, *doubtful_words(game)]))
    return word_views(game, [*waiting[:_WAITING_WORDS], *asked], turns)
