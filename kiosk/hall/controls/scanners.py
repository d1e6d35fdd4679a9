"""Sends scans to the desks.

A desk can *claim* a scanner: that scanner's slips then go to the desk instead of the box. This
module keeps the claims, and the scans that wait for a desk to take them.
"""

from dataclasses import replace

from kiosk.hall import requests
from kiosk.hall.controls import inputs
from kiosk.hall.controls.state import Claim, Situation, State
from kiosk.slips.card import parse_card_code
from kiosk.slips.code import SlipCode
from kiosk.slips.sheet_code import parse_sheet_code
from kiosk.support.errors import KioskError, explain
from kiosk.support.i18n import _
from kiosk.views.jury import ScanView

MOST_WAITING = 500
MOST_CLAIMS = 100
# A desk loses its scanners if the hall has not heard from it for this many seconds. That is long
# enough for a tablet to sleep or to lose Wi-Fi briefly.
CLAIM_SECONDS = 120


def is_for_a_desk(state: State, scan: requests.Scanned, at: Situation) -> bool:
    """Whether a scan goes to a desk instead of the box.

    Every scan by the camera goes to a desk. Other scans do so if a desk has claimed the scanner.
    """
    if scan.by_camera:
        return True
    # Two kinds of scan always go to the box: card codes, and slips scanned between games. Such a
    # slip marks its player as present.
    if at.in_play is None or parse_card_code(scan.text) is not None:
        return False
    return scan.source in state.claims


def from_desk(state: State, given: requests.DeskInput, at: Situation) -> State:
    if isinstance(given, requests.DismissScan):
        return replace(state, scans=tuple(each for each in state.scans if each.id != given.scan))
    renewed = Claim(given.desk, at.now + CLAIM_SECONDS)
    others = {scanner: claim for scanner, claim in state.claims.items() if claim.desk != given.desk}
    own = dict.fromkeys(state.claims.keys() - others.keys(), renewed)
    match given:
        case requests.ReleaseScanners():
            return replace(state, claims=others)
        case requests.ClaimScanner(scanner=scanner) if len(state.claims) < MOST_CLAIMS:
            own[scanner] = renewed
            # If this scanner left a slip pending at the box, hand that slip over to the desk too.
            for scan in state.scans:
                if scan.source == scanner:
                    state = _no_longer_pending(state, scan.turn_number, scan.player, at)
    return replace(state, claims={**others, **own})


def with_scan(state: State, scan: requests.Scanned, at: Situation) -> State:
    """Adds a scan to the list of scans that the desks see.

    An unreadable scan is added too, so that the desk can tell its juror.
    """
    number = state.scans_seen + 1
    try:
        code = SlipCode.parse(scan.text)
    except KioskError as error:
        if scan.by_camera:
            return state
        problem = explain(error)
        if player := parse_sheet_code(scan.text):
            state, problem = with_sheet(state, player), about_sheet(player)
        new = ScanView(number, scan.source, 0, 0, problem=problem)
    else:
        if scan.by_camera and not _is_new_to_the_jury(state, code, at):
            return state
        source = inputs.CAMERA if scan.by_camera else scan.source
        new = ScanView(number, source, code.player, code.turn, scan.by_camera)
    waiting = (*_other_scans(state, new.turn_number, new.player), new)
    return replace(state, scans=waiting[-MOST_WAITING:], scans_seen=number)


def with_sheet(state: State, player: int) -> State:
    return replace(state, last_sheet=player, sheets_scanned=state.sheets_scanned + 1)


def about_sheet(player: int) -> str:
    return _("That is the score sheet of player {player}, for the after-check.", player=player)


def after_slip_saved(state: State, saved: inputs.SlipSaved, at: Situation) -> State:
    state = _no_longer_pending(state, saved.turn_number, saved.player, at)
    others = _other_scans(state, saved.turn_number, saved.player)
    return state if len(others) == len(state.scans) else replace(state, scans=others)


def _no_longer_pending(state: State, turn_number: int, player: int, at: Situation) -> State:
    pending, game = state.pending, at.in_play
    if pending is None or game is None:
        return state
    if (game.turn(pending.turn_id).number, pending.player) != (turn_number, player):
        return state
    return replace(state.without_entry(), pending=None)


def _other_scans(state: State, turn_number: int, player: int) -> tuple[ScanView, ...]:
    return tuple(
        each for each in state.scans if (each.turn_number, each.player) != (turn_number, player)
    )


def _is_new_to_the_jury(state: State, code: SlipCode, at: Situation) -> bool:
    """Whether a slip that the camera sees should be added to the scans that the desks see.

    It should if it is not among them yet and has not been judged. Its turn must also exist, and
    must not be cancelled.
    """
    game = at.in_play
    if game is None or code.turn > len(game.turns):
        return False
    turn = game.turn_numbered(code.turn)
    if turn.cancelled or code.player in turn.verdicts:
        return False
    return len(_other_scans(state, code.turn, code.player)) == len(state.scans)
