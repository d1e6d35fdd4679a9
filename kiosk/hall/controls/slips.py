"""Judging slips at the box: a juror scans a slip, and then enters its points or its move."""

from dataclasses import replace

from kiosk.engine import commands
from kiosk.engine.duplicate.slips import gives_its_word, turn_being_judged
from kiosk.engine.game import Absence, Game, Phase, Turn
from kiosk.engine.judging import Outcome, Slip, Verdict, judge
from kiosk.hall.controls import questions
from kiosk.hall.controls.entries import read_slip
from kiosk.hall.controls.state import (
    Action,
    AnsweredBy,
    LastSlip,
    PendingSlip,
    Question,
    Result,
    Situation,
    State,
    ask,
    do,
    refuse,
    refuse_scan,
)
from kiosk.hall.replies import whose
from kiosk.support.i18n import _

# If a move is typed more than this many seconds after a slip was scanned, the juror must confirm
# it. They may have forgotten the slip, and mean the move as the word to lay.
_FORGOTTEN_SECONDS = 45


def take(
    state: State, turn_number: int, player: int, game: Game, at: Situation, by_number: bool = False
) -> Result:
    """Handles a slip's code, scanned or typed: that slip becomes the pending one."""
    if problem := _why_no_slips(game, turn_number):
        return refuse_scan(state, problem, at.now)
    state = state.without_refused_scan()
    turn, dropped = game.turn_numbered(turn_number), state.pending
    pending = PendingSlip(turn.id, player, at.name_of(player), by_number=by_number, since=at.now)
    if dropped and (dropped.turn_id, dropped.player) == (turn.id, player):
        return Result(replace(state, pending=replace(dropped, since=at.now)))
    is_unfinished = _is_unfinished(state, game)
    state = replace(state.without_entry(), pending=pending, feedback=None)
    if dropped and is_unfinished:
        lacking = _("The slip of player {player} was not entered.", player=dropped.player)
        return refuse(replace(state, is_pile=False), lacking, at.now)
    return _add_to_pile(state, pending, game, at) if state.is_pile else Result(state)


def enter_number(state: State, text: str, game: Game, at: Situation) -> Result:
    """Handles a number typed with no slip pending.

    In pile mode it corrects the last slip's points; otherwise it is a player's number.
    """
    if state.is_pile and state.last_slip:
        pending = _correcting(state.last_slip, at)
        return enter(replace(state, pending=pending), pending, text, game, at)
    turn = turn_being_judged(game)
    if turn is None or not game.takes_slips(turn) or not text.isdecimal():
        return refuse(state, _("Scan a slip first."), at.now)
    if int(text) not in game.players:
        # Do not create a new player: the number may be the points of a slip whose scan failed.
        advice = _("No player has that number. Scan the slip, or type all 8 digits of its code.")
        return refuse(state, advice, at.now)
    return take(state, turn.number, int(text), game, at, by_number=True)


def enter(state: State, pending: PendingSlip, text: str, game: Game, at: Situation) -> Result:
    slip = read_slip(text, game.rules.axis)
    if slip is None:
        advice = _("Not understood. Give the points, or the word, its square and H or V.")
        return refuse(state, advice, at.now)
    if not slip.is_points_only:
        state = replace(state, is_pile=False)
    action = _entering(slip, pending, game, at)
    doubts = _doubts(slip, pending, game, at)
    if state.is_pile:
        # In pile mode, typed points correct the last slip. Ask for confirmation: the juror may have
        # meant them for the next slip, without noticing that its scan failed.
        doubts.append(_("This changes the points of the last slip and of the pile."))
    if doubts:
        objection = " ".join([*doubts, _("Enter it all the same?")])
        return ask(state, Question(objection, action), at.now)
    return do(state, action, at.now)


def toggle_pile(state: State, game: Game, at: Situation) -> Result:
    if state.is_pile:
        return Result(replace(state, is_pile=False))
    if state.last_slip is None or state.last_slip.points is None:
        return refuse(state, _("First give one slip of the pile its points."), at.now)
    state = replace(state.without_entry(), is_pile=True, feedback=None)
    return _add_to_pile(state, state.pending, game, at) if state.pending else Result(state)


def correct_last(state: State, at: Situation) -> Result:
    if state.last_slip is None:
        return refuse(state, _("Scan the slip that is to be corrected."), at.now)
    pending = _correcting(state.last_slip, at)
    return do(replace(state, is_pile=False), Action(pending=pending), at.now)


def _correcting(last: LastSlip, at: Situation) -> PendingSlip:
    return PendingSlip(last.turn_id, last.player, at.name_of(last.player), is_correction=True)


def _is_unfinished(state: State, game: Game) -> bool:
    """Whether the pending slip has no points yet, or its points are being corrected."""
    pending = state.pending
    if pending is None:
        return False
    if state.line or state.question or pending.is_correction:
        return True
    return pending.player not in game.turn(pending.turn_id).verdicts


def _why_no_slips(game: Game, number: int) -> str:
    if game.rules.classic:
        return _("That does not belong in this kind of game.")
    if number > len(game.turns):
        return _("Turn {number} has not been played.", number=number)
    turn = game.turn_numbered(number)
    if turn.cancelled:
        return _("Turn {number} was cancelled.", number=number)
    if not game.takes_slips(turn):
        return _("The clock of turn {number} has not started.", number=number)
    return ""


def _add_to_pile(state: State, pending: PendingSlip, game: Game, at: Situation) -> Result:
    """Gives the pending slip the same points as the previous slip of the pile.

    Pile mode ends instead if the slip is for another turn, or already has different points.
    """
    last = state.last_slip
    if last and last.turn_id == pending.turn_id:
        entering = _entering(Slip(paper_points=last.points), pending, game, at)
        earlier = game.turn(pending.turn_id).verdicts.get(pending.player)
        if earlier is None:
            return do(state, entering, at.now)
        if earlier.slip.paper_points == last.points:
            # The scanner read the same slip twice, so confirm it without saving it again.
            return do(state, replace(entering, command=None), at.now)
    return refuse(replace(state, is_pile=False), _("This slip ends the pile."), at.now)


def _entering(slip: Slip, pending: PendingSlip, game: Game, at: Situation) -> Action:
    turn, player = game.turn(pending.turn_id), pending.player
    earlier = turn.verdicts.get(player)
    if earlier and gives_its_word(slip, earlier):
        slip = replace(slip, asks=slip.asks or earlier.slip.asks)
    # Fill in `by` (who made the change) only if this is a player's second slip. That puts the
    # change in the game's list of corrections, where a juror fixing a typo does not belong.
    by = questions.by_the_box() if _is_second_slip(slip, pending, earlier) else None
    command: commands.Command = commands.EnterSlip(turn.id, player, slip, bool(earlier), by=by)
    if game.is_absent(player, turn.number):
        # The player was marked absent, but has handed in a slip. Mark them present from this turn
        # on. If a later turn already has a slip of theirs, stop there, so that any absence after
        # that turn is kept.
        later = (each.number for each in game.turns[turn.number :] if player in each.verdicts)
        present = Absence(turn.number, next(later, None), absent=False)
        is_back = commands.MarkAbsence(player, present)
        command = commands.Several((command, is_back))
    who = whose(game, turn, player, pending.name)
    text = who + " " + _("the slip is in.")
    if turn.number > 1 and player not in game.players and not pending.name:
        text += " " + _("This is a new player; check the number.")
    verdict, vocabulary = _verdict(slip, turn, game, at), game.vocabulary(at.word_list)
    question = questions.about_slip(who, verdict, vocabulary, AnsweredBy.NOTHING_ELSE)
    return Action(command, text, LastSlip(turn.id, player, slip.paper_points), question=question)


def _doubts(slip: Slip, pending: PendingSlip, game: Game, at: Situation) -> list[str]:
    """Returns the warnings that the jury must confirm before this entry is saved."""
    turn = game.turn(pending.turn_id)
    earlier = turn.verdicts.get(pending.player)
    doubts = []
    scores = at.known_scores(turn) if slip.paper_points else None
    if scores is not None and slip.paper_points not in (*scores, turn.score):
        doubts.append(_("No move that the kiosk knows scores that."))
    if _is_second_slip(slip, pending, earlier):
        doubts.append(_("This would replace the slip that is in already."))
    elif earlier and gives_its_word(slip, earlier):
        is_different = _verdict(slip, turn, game, at).potential != earlier.points
        if is_different and not pending.is_correction:
            doubts.append(_("That move does not score the slip's points."))
    if pending.by_number and slip.paper_points == pending.player:
        # The points equal the typed player number, which suggests a mistake. Suppose that a scan
        # fails unnoticed, and the juror types the points, 12. The box takes that for player 12. If
        # the juror then types 12 again, player 12 gets someone else's points.
        doubts.append(_("Those points are the player's number too."))
    is_forgotten = at.now - pending.since > _FORGOTTEN_SECONDS
    if slip.word and is_forgotten and game.phase is Phase.COLLECTING:
        doubts.append(_("This goes on the slip that was scanned earlier, and is not laid."))
    return doubts


def _is_second_slip(slip: Slip, pending: PendingSlip, earlier: Verdict | None) -> bool:
    if earlier is None or pending.is_correction or gives_its_word(slip, earlier):
        return False
    is_the_same = replace(slip, asks=False) == replace(earlier.slip, asks=False, claimed=None)
    return earlier.outcome is Outcome.AWARDED or not is_the_same


def _verdict(slip: Slip, turn: Turn, game: Game, at: Situation) -> Verdict:
    return judge(slip, turn.board, turn.rack, game.rules, game.vocabulary(at.word_list).status)
