"""The line being typed at the box: keystrokes and scans add to it, and Enter submits it."""

import math
from dataclasses import replace

from kiosk.engine import commands
from kiosk.engine.game import Game, Phase
from kiosk.engine.messages import RefusedError
from kiosk.hall import requests
from kiosk.hall.controls import buttons, inputs, laying, menu, questions, racks, scanners, slips
from kiosk.hall.controls.entries import read_move, read_points
from kiosk.hall.controls.state import (
    Action,
    AnsweredBy,
    Result,
    Situation,
    State,
    accept,
    do,
    refuse,
    refuse_keeping_line,
    refuse_scan,
)
from kiosk.hall.steps import duplicate, steps_of
from kiosk.slips.card import CardCommand, parse_card_code
from kiosk.slips.code import SlipCode, looks_like_a_code
from kiosk.slips.sheet_code import parse_sheet_code
from kiosk.support import presses
from kiosk.support.errors import KioskError, explain
from kiosk.support.i18n import _
from kiosk.support.presses import Button, Press

LONGEST_LINE = 60
# The length of a code on the scan card or on a score sheet.
_SHORT_CODE_LENGTH = 6
_SLIP_CODE_LENGTH = 8
# An Enter within this many seconds of a code is ignored, because some scanners send two Enters.
# Otherwise a juror who scans 2 and then 8 from the card would enter 2 points instead of 28.
_DOUBLE_ENTER_SECONDS = 0.1
# An Enter within this many seconds of a warning is ignored. Nobody can have read the warning yet,
# so the key was probably pressed twice by accident.
_READING_SECONDS = 0.5
# For this many seconds after a question is answered, a YES is ignored: the same code was probably
# scanned twice.
_REPEATED_ANSWER_SECONDS = 3

_NAMED_KEYS = {
    presses.BACKSPACE: CardCommand.ERASE_TILE,
    presses.ESCAPE: CardCommand.ERASE_RACK,
}
# These keys of a number pad act as commands, but only while the line is empty.
_SIGN_KEYS = {
    "*": CardCommand.PILE,
    "/": CardCommand.CORRECT_LAST,
    "+": CardCommand.YES,
    "-": CardCommand.NO,
}
_BUTTONS = {
    CardCommand.NEXT: Press(Button.NEXT),
    CardCommand.NEXT_HELD: Press(Button.NEXT, held=True),
    CardCommand.PAUSE: Press(Button.PAUSE),
    CardCommand.VIEW: Press(Button.VIEW),
    CardCommand.BACK: Press(Button.BACK, held=True),
}


def key(state: State, character: str, at: Situation) -> Result:
    if character == presses.ENTER:
        return _enter_key(state, at)
    if character == presses.LOST:
        # Drop the pending slip too, since the lost keys may have been the next slip's code.
        text = _("Some keys did not arrive. Look at the wall, and try again.")
        return refuse(state.without_slip(), text, at.now)
    if character in _NAMED_KEYS:
        return _command(state, _NAMED_KEYS[character], at)
    if character in _SIGN_KEYS and not state.line:
        return _command(state, _SIGN_KEYS[character], at)
    if character in (presses.UP, presses.DOWN):
        return _arrow(state, character, at)
    longer = _with_character(state, character)
    return Result(replace(longer, keyed=state.keyed + len(longer.line) - len(state.line)))


def whole_line(state: State, text: str, at: Situation) -> Result:
    text = text.strip()[:LONGEST_LINE]
    return _enter_key(replace(state, line=text, keyed=len(text)), at)


def scan(state: State, scanned: requests.Scanned, at: Situation) -> Result:
    meaning = parse_card_code(scanned.text)
    if isinstance(meaning, CardCommand):
        return _command(state, meaning, at)
    if meaning is not None:
        return _character_from_card(state, meaning, at)
    if state.menu:
        return _refuse_in_the_menu(state, at)
    if player := parse_sheet_code(scanned.text):
        return _take_sheet(state, player, at)
    try:
        code = SlipCode.parse(scanned.text)
    except KioskError:
        return _refuse_code(state, at)
    if at.in_play is None:
        return do(state, Action(requests.MarkPresent(code.player)), at.now)
    if racks.is_half_done(state, at.in_play):
        text = _("A rack is being entered. Finish or erase it first.")
        return refuse_keeping_line(state, text, at.now)
    # Also add the scan to the list of scans that the desks see. A desk can then take the slip and
    # claim this scanner.
    state = scanners.with_scan(state, scanned, at)
    return slips.take(state, code.turn, code.player, at.in_play, at)


def _take_sheet(state: State, player: int, at: Situation) -> Result:
    """Handles a scan of a score sheet's code.

    During a game, this also drops the pending slip. The juror may think that they scanned the next
    player's slip, and go on to type its points. Those must not go to the slip scanned before.
    """
    state, text = scanners.with_sheet(state, player), scanners.about_sheet(player)
    if at.in_play is None:
        return Result(accept(state, text, at.now))
    if racks.is_half_done(state, at.in_play):
        return refuse_keeping_line(state.without_slip(), text, at.now)
    return refuse_scan(state, text, at.now)


def _refuse_code(state: State, at: Situation) -> Result:
    return refuse_scan(state, _("That is no code of a slip or of the card."), at.now)


def _refuse_in_the_menu(state: State, at: Situation) -> Result:
    return refuse_scan(state, _("The menu is open. Close it with BACK first."), at.now)


def _with_character(state: State, character: str) -> State:
    if not character.isprintable():
        return state
    line = (state.line + character).lstrip()[:LONGEST_LINE]
    return replace(state, line=line, feedback=state.feedback if state.question else None)


def _character_from_card(state: State, character: str, at: Situation) -> Result:
    game = at.in_play
    is_for_a_rack = not (state.pending or state.menu) and racks.are_tiles(state.line + character)
    if game and game.phase is Phase.READY and is_for_a_rack:
        return racks.add_tile(state, character, game, at)
    return Result(replace(_with_character(state, character), keyed=0))


def _arrow(state: State, arrow: str, at: Situation) -> Result:
    if state.menu:
        return menu.press(state, Button.PAUSE if arrow == presses.UP else Button.VIEW, at)
    if arrow == presses.UP and not state.line:
        return Result(replace(state, line=state.refused_line, keyed=0))
    return Result(state)


def _command(state: State, command: CardCommand, at: Situation) -> Result:
    if command in _BUTTONS:
        return buttons.from_card(state, _BUTTONS[command], at)
    match command:
        case CardCommand.ENTER:
            return _enter(state, at)
        case CardCommand.ERASE_TILE:
            return Result(replace(state, line=state.line[:-1], keyed=max(0, state.keyed - 1)))
        case CardCommand.ERASE_RACK:
            return Result(_erased(state).without_refused_scan())
        case CardCommand.MENU if state.menu:
            return Result(replace(state.without_line(), menu=None))
        case CardCommand.MENU:
            return menu.open_main(state, at)
        case CardCommand.YES | CardCommand.NO if state.menu:
            return menu.answer(state, state.menu, command is CardCommand.YES, at)
        case _ if state.menu:
            return Result(state)
        case CardCommand.YES | CardCommand.NO if state.question:
            return questions.answer(state, command is CardCommand.YES, at)
        case CardCommand.YES if at.now - state.question_at < _REPEATED_ANSWER_SECONDS:
            return Result(state)
    return _jury_command(state, command, at)


def _jury_command(state: State, command: CardCommand, at: Situation) -> Result:
    game = at.in_play
    if game and command is CardCommand.PILE:
        return slips.toggle_pile(state, game, at)
    if game and command is CardCommand.CORRECT_LAST:
        return slips.correct_last(state, at)
    if game and command is CardCommand.YES and _is_collecting(game) and not state.pending:
        confirming = commands.ConfirmHighest(game.turns[-1].id)
        return do(state, Action(confirming, _("The highest slip is in.")), at.now)
    return refuse(state, _("That does nothing now."), at.now)


def _erased(state: State) -> State:
    """Clears the typed line and the open question.

    If both are already empty, it clears the pending slip and closes the menu.
    """
    if state.line or state.question:
        return replace(state.without_entry(), has_begun_rack=True)
    return replace(state.without_slip(), menu=None, feedback=None, has_begun_rack=True)


def _enter_key(state: State, at: Situation) -> Result:
    """Handles the Enter key.

    A scanner in keyboard mode types its code and then Enter. So if the line ends in a code, that
    code is handled as a scan.
    """
    if state.keyed == 0 and at.now - state.code_ended_at < _DOUBLE_ENTER_SECONDS:
        return Result(replace(state, code_ended_at=-math.inf))
    keyed = state.line[len(state.line) - state.keyed :]
    code = _code_at_the_end(keyed, may_be_a_slip=state.menu is None)
    if code is None:
        return _enter(state, at)
    state = replace(state, line=state.line.removesuffix(code), keyed=0, code_ended_at=at.now)
    scanned = requests.Scanned(code, inputs.KEYBOARD)
    if scanners.is_for_a_desk(state, scanned, at):
        return Result(scanners.with_scan(state, scanned, at))
    return scan(state, scanned, at)


def _code_at_the_end(keyed: str, may_be_a_slip: bool) -> str | None:
    # Try the whole text first, since a slip's number that is typed by hand may contain spaces.
    for text in (keyed, keyed[-_SLIP_CODE_LENGTH:]) if may_be_a_slip else ():
        if SlipCode.is_valid(text):
            return text
    short_code = keyed[-_SHORT_CODE_LENGTH:]
    if may_be_a_slip and parse_sheet_code(short_code):
        return short_code
    # A line that ends in a code from the scan card is normally taken as that code. In the menu, the
    # code must be the whole line, because a date or a PIN could end in the same digits.
    is_whole = may_be_a_slip or short_code == keyed
    return short_code if is_whole and parse_card_code(short_code) is not None else None


def _enter(state: State, at: Situation) -> Result:
    text = state.line.strip()
    if _is_for_a_refused_scan(state, text, at):
        advice = _("Not saved, because the scan before it was refused. Scan the slip again.")
        return refuse(state.without_refused_scan(), advice, at.now)
    if state.menu and state.menu.read_line is None and looks_like_a_code(text):
        return _refuse_in_the_menu(state, at)
    if state.menu:
        return menu.enter(state, state.menu, text, at)
    if not text:
        is_objection = state.question and state.question.answered_by is AnsweredBy.ENTER
        if is_objection and at.now - state.question_at >= _READING_SECONDS:
            return questions.answer(state, True, at)
        return Result(state)
    # Typing a new entry cancels the open question, and drops the entry that it was about.
    state = state.without_question()
    if looks_like_a_code(text):
        return _refuse_code(state, at)
    expects_points = state.pending is not None or state.is_pile
    if text == "0" and not expects_points:
        return menu.open_main(state, at)
    if text == "00" and not expects_points and at.has_sheet_scanner:
        return do(state, Action(requests.ScanPile()), at.now)
    if at.in_play:
        return _enter_in_game(state, text, at.in_play, at)
    if text.isdecimal():
        return do(state, Action(requests.MarkPresent(int(text))), at.now)
    return refuse(state, _("No game is being played."), at.now)


def _is_for_a_refused_scan(state: State, text: str, at: Situation) -> bool:
    game = at.in_play
    if game is None or steps_of(game) is not duplicate:
        return False
    if state.pending or state.is_pile or at.now >= state.refused_scan_until:
        return False
    return bool(read_points(text) or read_move(text, game.rules.axis))


def _enter_in_game(state: State, text: str, game: Game, at: Situation) -> Result:
    steps = steps_of(game)
    if steps is not duplicate:
        try:
            return do(state, Action(steps.typed(game, text, False), _("Entered.")), at.now)
        except RefusedError as error:
            return refuse(state, explain(error), at.now)
    if state.pending:
        return slips.enter(state, state.pending, text, game, at)
    if read_points(text):
        return slips.enter_number(state, text, game, at)
    if game.phase is Phase.READY:
        return racks.enter(state, game, at)
    if game.phase is Phase.COLLECTING:
        return laying.enter(state, text, game, at)
    return refuse(state, _("Scan a slip first."), at.now)


def _is_collecting(game: Game) -> bool:
    return game.phase is Phase.COLLECTING and steps_of(game) is duplicate
