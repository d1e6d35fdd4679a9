"""What the wall shows of the work at the box. It never reads a slip's word or points."""

from collections.abc import Sequence
from dataclasses import replace

from kiosk.engine.duplicate.best_slips import slip_to_spell
from kiosk.engine.duplicate.slips import is_being_played, turn_being_judged
from kiosk.engine.game import Game, Phase, Turn
from kiosk.engine.judging import Outcome
from kiosk.engine.standings import doubtful_words, late_comers, missing_slips
from kiosk.hall.camera.outstanding import for_the_jury, judge_these_first, to_judge_first
from kiosk.hall.camera.waiting import WaitingSlip
from kiosk.hall.controls import racks
from kiosk.hall.controls.state import AnsweredBy, Menu, Question, SelfTest, State
from kiosk.hall.steps import next_step
from kiosk.support.i18n import _
from kiosk.support.presses import Button
from kiosk.views.box import BoxView, KeyHint, MenuItem, MenuView, SlipCount, SlipOwner


def box_view(state: State, in_play: Game | None, waiting: Sequence[WaitingSlip] = ()) -> BoxView:
    """Builds the part of the wall that shows what is being done at the box.

    `waiting` holds the slips that the camera has read, if the jury judges those at the box.
    """
    if state.self_test and not state.self_test.by_console:
        leaving = KeyHint(_("Hold BACK"), _("End the test"))
        return BoxView(menu=_self_test_view(state.self_test), keys=(leaving,))
    feedback = state.feedback
    feedback_text = feedback.text if feedback else ""
    view = BoxView(
        dots=len(state.line),
        is_pile=state.is_pile,
        mark=feedback.mark if feedback else None,
        text=_with_how_to_answer(state.question) if state.question else feedback_text,
        keys=_question_keys(state.question) if state.question else (),
    )
    if state.menu:
        return replace(view, menu=_menu_view(state.menu), keys=_menu_keys(state.menu))
    return _with_game(view, state, in_play, waiting) if in_play else view


def _with_game(view: BoxView, state: State, game: Game, waiting: Sequence[WaitingSlip]) -> BoxView:
    if not (waiting or _judges_at_the_box(state, game)):
        # The jury does not work at the box, so it is safe to show the tiles of a rack as they are
        # typed. Otherwise the wall shows dots: after a failed scan, the letters could be a player's
        # word, which must stay secret.
        tiles = racks.tiles_so_far(state, game)
        return replace(view, tiles=tiles, dots=0) if tiles else view
    pending = state.pending
    turn = game.turn(pending.turn_id) if pending else _turn_to_count(game, waiting)
    is_collecting = game.phase is Phase.COLLECTING
    first = to_judge_first(waiting, game.turns[-1]) if is_collecting and not game.script else None
    highest = slip_to_spell(game, game.turns[-1]) if is_collecting and not first else None
    advice = judge_these_first(first) if first and not pending else _advice(state, game)
    return replace(
        view,
        pending=SlipOwner(pending.player, pending.name, turn.number) if pending and turn else None,
        count=_count(game, turn, waiting) if turn else None,
        highest=_owner(game, game.turns[-1], highest) if highest else None,
        text=view.text or advice,
    )


def _judges_at_the_box(state: State, game: Game) -> bool:
    """Whether to show the jury's panel. A jury that works on tablets does not need it."""
    if state.pending or state.last_slip:
        return True
    # A restart clears `state`, so look at the game too. A recent slip with points but no word is a
    # sign that the jury works at the box.
    latest = (verdict for turn in game.turns[-2:] for verdict in turn.verdicts.values())
    return any(verdict.slip.is_points_only for verdict in latest)


def _turn_to_count(game: Game, waiting: Sequence[WaitingSlip]) -> Turn | None:
    """Returns the turn for which the wall shows how many slips are in, or None.

    Normally that is the turn being judged. When that turn is complete, the wall goes back to the
    latest turn in which a slip is still missing or unjudged.
    """
    turn = turn_being_judged(game)
    if turn is None or game.is_in_play(turn):
        return turn
    with_waiting = {slip.turn_id for slip in waiting}
    if turn.newcomers and not with_waiting:
        return turn
    latest_first = reversed(game.laid_turns)
    unfinished = (it for it in latest_first if it.id in with_waiting or missing_slips(game, it))
    return next(unfinished, None)


def _count(game: Game, turn: Turn, waiting: Sequence[WaitingSlip]) -> SlipCount:
    unjudged = {slip.player for slip in waiting if slip.turn_id == turn.id} - turn.verdicts.keys()
    missing = sorted(unjudged.union(missing_slips(game, turn)))
    # `to_pull` lists the players whose paper slip the jury must check, after the camera read it. It
    # stays empty during thinking and writing time: it would tell a player who handed in early that
    # the kiosk has singled out their slip.
    to_pull = () if is_being_played(game, turn) else sorted(for_the_jury(waiting, turn))
    return SlipCount(turn.number, len(turn.verdicts), tuple(missing), tuple(to_pull))


def _owner(game: Game, turn: Turn, player: int) -> SlipOwner:
    return SlipOwner(player, game.names.get(player, ""), turn.number)


def _advice(state: State, game: Game) -> str:
    """Returns a hint on what the jury can do next, or "" if no hint is needed."""
    if pending := state.pending:
        if pending.is_correction:
            return _("Give the right points, and Enter.")
        if pending.player in game.turn(pending.turn_id).verdicts:
            return _("This slip is in already.")
        return _("Give the points, and Enter.")
    if game.phase is Phase.COLLECTING:
        return _laying_advice(game, game.turns[-1])
    if game.phase in (Phase.BREAK, Phase.RESULT) and doubtful_words(game):
        return _("A word waits for a ruling. Hold VIEW for the menu.")
    if game.phase is Phase.RESULT and any(missing_slips(game, turn) for turn in game.laid_turns):
        return _finishing_advice(game)
    return ""


def _finishing_advice(game: Game) -> str:
    item = _("A player came later") if late_comers(game) else _("Finish with slips missing")
    return _("No more slips to come? Hold VIEW, and choose “{item}”.", item=item)


def _laying_advice(game: Game, turn: Turn) -> str:
    if _has_a_word_to_spell(game, turn):
        return _("To lay its word: spell the word, the square and H or V, then Enter.")
    return _("Is the highest slip in? Scan YES, or press +.") if waits_for_yes(game) else ""


def waits_for_yes(game: Game) -> bool:
    """Whether the game waits for the jury to say that the highest slip is in."""
    if game.phase is not Phase.COLLECTING:
        return False
    turn = game.turns[-1]
    if turn.highest_is_in or not turn.verdicts or _has_a_word_to_spell(game, turn):
        return False
    return next_step(game).command is None


def _has_a_word_to_spell(game: Game, turn: Turn) -> bool:
    player = slip_to_spell(game, turn)
    return player is not None and turn.verdicts[player].outcome is not Outcome.VALID


def _with_how_to_answer(question: Question) -> str:
    """Returns the question's text, followed by how to answer it.

    A question that the buttons answer gets no instructions, because the wall labels the buttons.
    """
    if question.on_buttons:
        return question.text
    if question.answered_by is AnsweredBy.ENTER:
        return question.text + " " + _("Then Enter; or else type it again.")
    return question.text + " " + _("Scan YES or NO, or press + or -.")


def _question_keys(question: Question) -> tuple[KeyHint, ...]:
    if not question.on_buttons:
        return ()
    answers = KeyHint(_("NEXT"), _("Yes")), KeyHint(_("BACK"), _("No"))
    return (*answers, KeyHint(_("PAUSE"), _("Typing error"))) if question.no else answers


def _menu_view(menu: Menu) -> MenuView:
    numbered = zip(menu.items, menu.numbers, strict=True)
    items = tuple(MenuItem(item.label, number=number) for item, number in numbered)
    return MenuView(menu.title, menu.text, items, menu.selected if items else None)


def _menu_keys(menu: Menu) -> tuple[KeyHint, ...]:
    back = KeyHint(_("BACK"), _("Close") if menu.is_main else _("Go back"))
    if not menu.items:
        return (back,)
    down, up = KeyHint(_("VIEW"), _("Move down")), KeyHint(_("PAUSE"), _("Move up"))
    return down, up, KeyHint(_("NEXT"), _("Choose")), back


def _self_test_view(test: SelfTest) -> MenuView:
    buttons = {
        Button.NEXT: _("NEXT"),
        Button.PAUSE: _("PAUSE"),
        Button.BACK: _("BACK"),
        Button.VIEW: _("VIEW"),
    }
    items = (
        *(MenuItem(label, button in test.buttons) for button, label in buttons.items()),
        MenuItem(_("Scanner"), bool(test.scanned)),
        MenuItem(_("Keyboard or number pad"), test.has_keys),
    )
    advice = _("Both signals sound now. Press each button, scan any slip, and type a digit.")
    return MenuView(_("Self-test"), advice, items, None)
