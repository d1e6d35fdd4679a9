"""Clears input state that has timed out, or that no longer applies because the game moved on."""

from dataclasses import replace

from kiosk.hall.controls.state import Situation, State
from kiosk.hall.steps import first_page

# Pile mode ends after this many seconds without input. Otherwise a slip scanned much later would
# get the pile's points.
PILE_SECONDS = 60
# A menu or a question closes after this many seconds without input. While open, it hides the board
# or takes over the buttons.
MENU_SECONDS = 120
# A single typed character is erased after this many seconds without input. It is probably a stray
# keystroke, and would spoil the next entry.
STRAY_KEY_SECONDS = 20


def up_to_date(state: State, at: Situation) -> State:
    state = _after_game_moved_on(state, at)
    state = _after_tournament_changed(state, at)
    state = _after_time_passed(state, at)
    if state.pending and not _takes_slips(state.pending.turn_id, at):
        state = replace(state.without_entry(), pending=None)
    if state.last_slip and not _takes_slips(state.last_slip.turn_id, at):
        state = replace(state, last_slip=None, is_pile=False)
    if state.menu and at.clock_is_running:
        state = replace(state.without_line(), menu=None)
    if state.self_test and at.is_in_a_turn:
        state = replace(state, self_test=None)
    return state


def _after_game_moved_on(state: State, at: Situation) -> State:
    game = at.game
    moment = (at.game_id, game.racks_drawn, game.phase) if game else (0, 0, None)
    if moment == state.moment:
        return state
    if at.game_id != state.moment[0]:
        # This is a different game, so reset all input. If no game is in play, show the welcome
        # page.
        state = replace(state.without_entry(), pending=None, last_slip=None, feedback=None)
        return replace(
            state, moment=moment, page=first_page(at.in_play), menu=None, is_pile=False, scans=()
        )
    # The phase has changed. Keep a slip that is being entered, but drop a rack, a word to lay or
    # the menu, which belong to the old phase.
    is_about_a_slip = state.pending is not None or state.line.isdecimal()
    if state.menu or not is_about_a_slip:
        state = state.without_line()
    if state.question and state.question.on_buttons:
        state = state.without_question()
    return replace(
        state,
        moment=moment,
        page=first_page(game),
        menu=None,
        refused_line="",
        mismatch=None,
        has_begun_rack=False,
    )


def _after_tournament_changed(state: State, at: Situation) -> State:
    """Resets the wall's page when a tournament is chosen or left.

    Between games, the wall then shows the tournament's first page or the welcome page.
    """
    tournament = at.tournament.results.tournament.id if at.tournament else 0
    if tournament == state.tournament == 0:
        return state
    # Go back to the first page if the tournament has changed, if the current page no longer exists,
    # or during a prize-giving.
    is_giving_prizes = at.tournament is not None and at.tournament.prize is not None
    if tournament == state.tournament and state.page in at.pages and not is_giving_prizes:
        return state
    return replace(state, tournament=tournament, page=at.first_page)


def _after_time_passed(state: State, at: Situation) -> State:
    idle = at.now - state.last_input_at
    if state.is_pile and idle > PILE_SECONDS:
        state = replace(state, is_pile=False)
    if state.menu and idle > MENU_SECONDS:
        state = replace(state.without_line(), menu=None)
    if state.question and idle > MENU_SECONDS:
        state = state.without_question()
    if state.is_stray_key and state.pending is None and idle > STRAY_KEY_SECONDS:
        state = state.without_line()
    if state.feedback and at.now >= state.feedback.until:
        state = replace(state, feedback=None)
    if state.self_test and at.now >= state.self_test.ends_at:
        state = replace(state, self_test=None)
    claims = {scanner: claim for scanner, claim in state.claims.items() if at.now < claim.until}
    return state if len(claims) == len(state.claims) else replace(state, claims=claims)


def _takes_slips(turn_id: int, at: Situation) -> bool:
    game = at.in_play
    if game is None:
        return False
    return any(turn.id == turn_id and game.takes_slips(turn) for turn in game.turns)
