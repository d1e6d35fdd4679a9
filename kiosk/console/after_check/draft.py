"""The unsaved changes to one score sheet, as the page sends them."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from kiosk.console.envelopes import validated
from kiosk.console.forms import Text, WrittenSlip, optional_number
from kiosk.engine.commands import CheckSheet, SheetLine
from kiosk.engine.corrections import Signature
from kiosk.engine.rules import Rules
from kiosk.store.seats import Seat


class _Line(WrittenSlip):
    reason: Text = ""


class Draft(BaseModel):
    model_config = ConfigDict(extra="forbid")

    player: Annotated[int, Field(ge=0, lt=10**9)]
    author: Text = ""
    total: Text = ""
    total_stands: bool = False
    # The corrected lines of the score sheet, keyed by turn id. A sheet has one line for each turn.
    lines: dict[int, _Line] = {}
    rulings: dict[Text, bool] = {}
    # Whether the player is the club member with this player number. It is used only when the sheet
    # adds a new player to the game.
    is_member: bool = True

    def command(self, rules: Rules, newcomer: Seat) -> CheckSheet:
        newcomer = newcomer if self.is_member else Seat()
        lines = tuple(
            SheetLine(turn, line.slip(rules), " ".join(line.reason.split()))
            for turn, line in sorted(self.lines.items())
        )
        return CheckSheet(
            self.player,
            optional_number(self.total),
            lines,
            self.total_stands,
            self.rulings,
            newcomer.name,
            newcomer.member,
            by=Signature(" ".join(self.author.split()), ""),
        )


_DRAFT = TypeAdapter(Draft)


def read_draft(body: bytes) -> Draft:
    return validated(_DRAFT, body)
