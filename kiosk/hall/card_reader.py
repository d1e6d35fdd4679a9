"""The leader's card: barcodes for the buttons, and for the tiles of a rack drawn by hand."""

from kiosk.engine import commands
from kiosk.engine.drawing import check_in_stock
from kiosk.engine.game import Game, Phase
from kiosk.hall.requests import Announce, Command
from kiosk.slips.card import CardCommand
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _
from kiosk.support.presses import Button, Press

_PRESSES = {
    CardCommand.NEXT: Press(Button.NEXT),
    CardCommand.PAUSE: Press(Button.PAUSE),
    CardCommand.VIEW: Press(Button.VIEW),
    CardCommand.BACK: Press(Button.BACK, held=True),
}
# Long enough to fish the next tile out of the bag.
_SHOWN_SECONDS = 60


class CardReader:
    def __init__(self) -> None:
        self._tiles, self._step = "", ""

    def read(self, code: str | CardCommand, game: Game | None, step: str) -> Command:
        """Tiles add up to a rack, but only within one step of the evening."""
        drawing = game if game and game.phase is Phase.READY else None
        if step != self._step:
            self._tiles, self._step = drawing.leftovers if drawing else "", step
        if isinstance(code, CardCommand) and code in _PRESSES:
            if code is CardCommand.NEXT and drawing and self._tiles not in ("", drawing.leftovers):
                return commands.DrawRack(drawing.next_number, self._tiles)
            return _PRESSES[code]
        if drawing is None:
            raise KioskError(_("There is no rack to scan now."))
        if isinstance(code, CardCommand):
            self._tiles = self._tiles[:-1] if code is CardCommand.ERASE_TILE else ""
        else:
            rack = self._tiles + code
            check_in_stock(rack, drawing.stock)
            if len(rack) == drawing.rules.rack_size:
                # A rack that is refused goes back into the bag whole.
                self._tiles = ""
                return commands.DrawRack(drawing.next_number, rack)
            self._tiles = rack
        return Announce(_("Scanned: {tiles}", tiles=" ".join(self._tiles) or "-"), _SHOWN_SECONDS)
