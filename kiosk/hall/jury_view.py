"""Building what leader and jury see."""

from kiosk.engine.game import ON_THE_CLOCK, Game, Phase, Turn
from kiosk.engine.judging import Outcome, Verdict
from kiosk.engine.moves import Move, Placement
from kiosk.engine.notation import format_word
from kiosk.engine.standings import doubtful_words, missing_slips, ranked_moves
from kiosk.hall.replies import remark_on
from kiosk.hall.snapshot import Snapshot
from kiosk.hall.steps import back_step
from kiosk.views.jury import CandidateView, JuryView, RulingView, SlipView, TurnView
from kiosk.views.wall import WallView


def jury_view(snapshot: Snapshot, wall: WallView, shown_turn: int | None) -> JuryView:
    """With the slips of the turn that has this id, or else of the turn last collected."""
    game, back = snapshot.game, back_step(snapshot.game)
    if game and game.phase is Phase.FINISHED:
        game = None
    turns = game.turns if game else ()
    collected = _last_collected(game) if game else None
    shown = next((turn for turn in turns if turn.id == shown_turn), collected)
    collecting = turns[-1] if game and game.phase is Phase.COLLECTING else None
    return JuryView(
        game=snapshot.game_id,
        step=snapshot.step,
        wall=wall,
        back_does=back.label,
        back_is_possible=back.command is not None,
        turns=tuple(_turn(game, turn) for turn in turns) if game else (),
        last_collected=collected.id if collected else None,
        shown=_turn(game, shown) if game and shown else None,
        slips=_slips(game, shown) if game and shown else (),
        without_slips=frozenset(game.names if game else ()).difference(
            *(turn.verdicts for turn in turns)
        ),
        highest_is_in=bool(collecting and collecting.highest_is_in),
        candidates=_candidates(collecting) if collecting else (),
        rulings=_rulings(game) if game else (),
        scans=snapshot.scans,
        scan_problem=snapshot.scan_problem,
    )


def _last_collected(game: Game) -> Turn | None:
    """While the room thinks, the jury still has the slips of the turn before."""
    thinking = game.phase in (Phase.RACK, *ON_THE_CLOCK)
    over = game.turns[:-1] if thinking else game.turns
    counted = [turn for turn in over if not turn.cancelled] or game.turns
    return counted[-1] if counted else None


def _typed(move: Move) -> str:
    return str(move._replace(word=format_word(move.word)))


def _turn(game: Game, turn: Turn) -> TurnView:
    return TurnView(
        id=turn.id,
        number=turn.number,
        rack=turn.rack,
        word_laid=_typed(turn.laid.placement.move) if turn.laid else "",
        cancelled=turn.cancelled,
        missing=() if turn.cancelled else tuple(missing_slips(game, turn)),
    )


def _slips(game: Game, turn: Turn) -> tuple[SlipView, ...]:
    def view(player: int, verdict: Verdict) -> SlipView:
        return SlipView(
            player=player,
            name=game.names.get(player, ""),
            written=verdict.slip.text(game.rules.axis),
            outcome=verdict.outcome,
            points=verdict.points,
            remark=remark_on(verdict, turn),
        )

    # The slip just entered comes first, where the juror is looking.
    return tuple(view(*entry) for entry in reversed(list(turn.verdicts.items())))


def _candidates(turn: Turn) -> tuple[CandidateView, ...]:
    """The room's best word and its equals, the suggested one first."""

    def finders(placement: Placement) -> tuple[int, ...]:
        return tuple(
            player
            for player, verdict in sorted(turn.verdicts.items())
            if verdict.outcome is Outcome.VALID and verdict.placement == placement
        )

    ranked = ranked_moves(turn)
    return tuple(
        CandidateView(_typed(each.move), each.score, len(each.new_squares), finders(each))
        for each in ranked
        if each.score == ranked[0].score
    )


def _rulings(game: Game) -> tuple[RulingView, ...]:
    waiting = [RulingView(word, None) for word in doubtful_words(game)]
    return (*waiting, *(RulingView(*ruling) for ruling in reversed(list(game.rulings.items()))))
