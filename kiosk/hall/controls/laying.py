"""Lays a word typed at the box, after checking it against the points of the best slip."""

from dataclasses import dataclass, replace

from kiosk.engine import commands
from kiosk.engine.duplicate.best_slips import slip_to_spell
from kiosk.engine.game import Game, Turn
from kiosk.engine.judging import Outcome, Slip, Verdict, judge
from kiosk.engine.moves import Placement
from kiosk.hall.controls import questions
from kiosk.hall.controls.entries import read_move
from kiosk.hall.controls.state import (
    Action,
    AnsweredBy,
    Question,
    Result,
    Situation,
    State,
    ask,
    do,
    refuse,
)
from kiosk.hall.replies import whose
from kiosk.support.i18n import _


@dataclass(frozen=True)
class _Spelled:
    """A move that was typed as the word to lay."""

    game: Game
    turn: Turn
    verdict: Verdict
    # The player who is assumed to have written this move: the one with the best slip, if only its
    # points were entered. Otherwise None.
    owner: int | None

    @property
    def filling_in(self) -> tuple[commands.Command, ...]:
        """The command that puts this move on its owner's slip, if it has an owner."""
        if self.owner is None:
            return ()
        slip = replace(self.verdict.slip, asks=self.turn.verdicts[self.owner].slip.asks)
        return (commands.EnterSlip(self.turn.id, self.owner, slip),)

    @property
    def is_on_a_slip(self) -> bool:
        return self.owner is not None or _is_on_a_slip(self.verdict, self.turn)

    @property
    def is_highest(self) -> bool:
        if self.game.scripted:
            return True
        others = (each for player, each in self.turn.verdicts.items() if player != self.owner)
        return all(each.potential <= self.verdict.potential for each in others)


def enter(state: State, text: str, game: Game, at: Situation) -> Result:
    move = read_move(text, game.rules.axis)
    if move is None:
        return refuse(state, _("Not understood. Give the word, its square and H or V."), at.now)
    turn, state = game.turns[-1], replace(state, is_pile=False)
    status = game.vocabulary(at.word_list).status
    verdict = judge(Slip(*move), turn.board, turn.rack, game.rules, status)
    spelled = _Spelled(game, turn, verdict, _owner(verdict, game, turn))
    if spelled.owner is not None:
        return _check_against_slip(state, spelled, spelled.owner, at)
    if problem := _why_no_points(verdict):
        return refuse(state, problem, at.now)
    if not spelled.is_highest:
        return refuse(state, _("A slip scores more than that word."), at.now)
    if _is_below_the_top(spelled, at):
        asked = _("In this game the computer's top is laid. Lay this lower word all the same?")
        return ask(state, Question(asked, _laying(spelled), None, AnsweredBy.BUTTONS), at.now)
    return do(state, _laying(spelled), at.now)


def _why_no_points(verdict: Verdict) -> str:
    if verdict.placement is None:
        return _("That word does not fit there with this rack.")
    return _("That word is not allowed.") if verdict.outcome is Outcome.ZERO else ""


def _owner(verdict: Verdict, game: Game, turn: Turn) -> int | None:
    player = slip_to_spell(game, turn)
    if player is None or not turn.verdicts[player].slip.is_points_only:
        return None
    # Several players may share the best score. If one of their slips already has this move, the
    # jury is laying that player's word. Do not put it on `player`'s slip as well.
    is_another_slips = verdict.potential == turn.highest_score and _is_on_a_slip(verdict, turn)
    return None if is_another_slips else player


def _is_on_a_slip(verdict: Verdict, turn: Turn) -> bool:
    return any(each.placement and each.move == verdict.move for each in turn.verdicts.values())


def _check_against_slip(state: State, spelled: _Spelled, owner: int, at: Situation) -> Result:
    """Checks that the typed move scores the points that the jury gave the slip.

    The first mismatch is refused as a probable typo. If the same move is typed again, the jury's
    points were probably wrong, and the box asks whether to replace them.
    """
    verdict = spelled.verdict
    if verdict.potential == spelled.turn.verdicts[owner].points:
        return do(state, _laying(spelled), at.now)
    problem = _why_no_points(verdict) or _("That move does not score the slip's points.")
    if state.mismatch != verdict.slip.move:
        state = replace(state, mismatch=verdict.slip.move)
        return refuse(state, problem + " " + _("Spell it once more, as on the slip."), at.now)
    if verdict.potential == 0:
        asked = _("Give this slip no points?")
    else:
        asked = _("Let the kiosk's count hold?")
    if verdict.potential > 0 and spelled.is_highest:
        insisting = _laying(spelled)
    else:
        insisting = _next_highest(spelled.filling_in)
    text = " ".join((whose(spelled.game, spelled.turn, owner), problem, asked))
    return ask(state, Question(text, insisting, answered_by=AnsweredBy.BUTTONS), at.now)


def _is_below_the_top(spelled: _Spelled, at: Situation) -> bool:
    if not spelled.game.rules.lays_top or spelled.game.scripted:
        return False
    return spelled.verdict.potential < max(at.known_scores(spelled.turn) or (), default=0)


def _laying(spelled: _Spelled, accepted: tuple[str, ...] = ()) -> Action:
    """Returns the action that lays the word.

    If the move forms words that the word list lacks, the action first asks the jury about each of
    them. `accepted` holds those that the jury has already accepted.
    """
    placement = spelled.verdict.placement
    assert placement, "only a move that fits is laid"
    rulings = tuple(questions.ruling(word, True) for word in accepted)
    doubtful = [word for word in spelled.verdict.words_at_fault if word not in accepted]
    if doubtful:
        return Action(question=_about(doubtful[0], placement, spelled, accepted))
    laying = commands.LayWord(spelled.turn.id, placement.move)
    return Action(commands.Several((*rulings, *spelled.filling_in, laying)), _("The word is laid."))


def _about(
    word: str, placement: Placement, spelled: _Spelled, accepted: tuple[str, ...]
) -> Question:
    # If the jury answers "no", that is saved as a ruling only if a player's slip has the word.
    # Otherwise the word may just be the juror's typo.
    refusing = (questions.ruling(word, False), *spelled.filling_in)
    text = questions.is_it_good(word, placement.words)
    if spelled.owner is not None:
        text = f"{whose(spelled.game, spelled.turn, spelled.owner)} {text}"
    return Question(
        text,
        yes=_laying(spelled, (*accepted, word)),
        no=replace(_next_highest(refusing), ruled=word) if spelled.is_on_a_slip else None,
        answered_by=AnsweredBy.BUTTONS,
    )


def _next_highest(judging: tuple[commands.Command, ...]) -> Action:
    return Action(commands.Several(judging), _("That slip is judged. On to the next highest."))
