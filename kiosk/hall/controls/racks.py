"""Enters a rack that was drawn by hand, from the keyboard or the scan card."""

from dataclasses import replace

from kiosk.engine import commands
from kiosk.engine.drawing import check_in_stock
from kiosk.engine.game import Game, Phase
from kiosk.engine.messages import RefusedError
from kiosk.engine.notation import parse_rack
from kiosk.engine.tiles import BLANK
from kiosk.hall.controls.state import (
    Action,
    Result,
    Situation,
    State,
    do,
    refuse,
    refuse_keeping_line,
)
from kiosk.support.errors import explain
from kiosk.support.i18n import _


def are_tiles(text: str) -> bool:
    return all(character == BLANK or character.isalpha() for character in text)


def is_being_typed(state: State, game: Game) -> bool:
    if game.phase is not Phase.READY or state.pending or state.menu:
        return False
    return any(map(are_tiles, state.line))


def is_half_done(state: State, game: Game) -> bool:
    """Whether a rack is partly entered, so that scanning a slip would erase it."""
    return is_being_typed(state, game) and are_tiles(state.line) and not state.is_stray_key


def tiles_so_far(state: State, game: Game) -> str:
    """Returns the tiles typed so far, for the wall to show.

    They are sorted, so that a player's word that is typed here by mistake is not revealed.
    """
    if not is_being_typed(state, game):
        return ""
    letters = state.line.replace(" ", "")
    if len(letters) > game.rules.rack_size or not are_tiles(letters):
        return ""
    return "".join(sorted(letters.upper()))


def add_tile(state: State, tile: str, game: Game, at: Situation) -> Result:
    """Adds a tile scanned from the card, and submits the rack as soon as it is full."""
    before = state.line if state.has_begun_rack or state.line else game.leftovers
    state = replace(state, line=before, keyed=0, has_begun_rack=True, feedback=None)
    try:
        rack = parse_rack(before + tile, game.rules)
        check_in_stock(rack, game.stock)
    except RefusedError as error:
        # Refuse only this tile, and keep the ones that were scanned before it.
        return refuse_keeping_line(state, explain(error), at.now)
    state = replace(state, line=rack)
    return enter(state, game, at) if len(rack) == game.rules.rack_size else Result(state)


def enter(state: State, game: Game, at: Situation) -> Result:
    if any(character.isdecimal() for character in state.line):
        return refuse(state, _("Scan a slip first."), at.now)
    try:
        rack = parse_rack(state.line, game.rules)
    except RefusedError as error:
        return refuse(state, explain(error), at.now)
    if state.last_slip and _spells_a_word(rack, at):
        # Sort the letters, so that the wall does not show the word that they spell. It may be a
        # player's word: a juror whose scan of a slip failed would be typing a rack without knowing
        # it.
        rack = "".join(sorted(rack))
    return do(state, Action(commands.DrawRack(game.next_number, rack)), at.now)


def _spells_a_word(rack: str, at: Situation) -> bool:
    """Whether `rack` spells a word, with or without its last character.

    If a juror is typing a slip here by mistake, the word may be followed by a "?", or by the letter
    of its square.
    """
    return rack in at.word_list or rack[:-1] in at.word_list
