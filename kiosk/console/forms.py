"""The commands that a page or the wall can send, as JSON. A form's boxes all hold text."""

import re
from abc import abstractmethod
from typing import Annotated, ClassVar, Literal

from pydantic import BaseModel, ConfigDict, Field

from kiosk.engine import commands
from kiosk.engine.game import Absence
from kiosk.engine.judging import parse_slip
from kiosk.engine.messages import quoted
from kiosk.engine.notation import parse_move, parse_rack, parse_word
from kiosk.engine.rules import Rules
from kiosk.hall import requests
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _
from kiosk.support.presses import Button, Keys, Press

Text = Annotated[str, Field(max_length=1000)]


class CommandForm(BaseModel):
    model_config = ConfigDict(extra="forbid")

    # Whether it holds in any phase. The others are meant for the one that the page showed.
    is_timeless: ClassVar[bool] = False

    @abstractmethod
    def command(self, rules: Rules) -> requests.Command | requests.Input: ...

    def needs_signature(self) -> bool:
        return False


class _Repair(CommandForm):
    def needs_signature(self) -> bool:
        return True


class PressForm(CommandForm):
    type: Literal["press"]
    button: Button
    held: bool = False
    by_space_bar: bool = False

    def command(self, rules: Rules) -> requests.Input:
        return Press(self.button, self.held, self.by_space_bar)


class KeysForm(CommandForm):
    type: Literal["keys"]
    text: Text

    def command(self, rules: Rules) -> requests.Input:
        return Keys(self.text)


class TypedForm(CommandForm):
    type: Literal["typed"]
    text: Text

    def command(self, rules: Rules) -> requests.Input:
        return requests.Typed(self.text)


class _ConfirmHighestForm(CommandForm):
    type: Literal["confirm_highest"]
    turn: int

    def command(self, rules: Rules) -> requests.Command:
        return commands.ConfirmHighest(self.turn)


class _FinishGameForm(CommandForm):
    type: Literal["finish_game"]

    def command(self, rules: Rules) -> requests.Command:
        return commands.FinishGame()


class _DismissScanForm(CommandForm):
    is_timeless = True
    type: Literal["dismiss_scan"]
    scan: int

    def command(self, rules: Rules) -> requests.Input:
        return requests.DismissScan(self.scan)


class _SlipForm(CommandForm):
    is_timeless = True
    type: Literal["slip"]
    turn: int
    player: Text | int
    word: Text = ""
    square: Text = ""
    direction: Text = ""
    claimed: Text | int = ""
    late: bool = False
    asks: bool = False
    replace: bool = False

    def command(self, rules: Rules) -> requests.Command:
        written = (self.word, self.square, self.direction, optional_number(self.claimed))
        slip = parse_slip(*written, self.late, self.asks, rules.axis)
        return commands.EnterSlip(self.turn, number(self.player), slip, self.replace)

    def needs_signature(self) -> bool:
        return self.replace


class _PlayerForm(CommandForm):
    is_timeless = True
    type: Literal["player"]
    player: Text | int
    name: Text = ""

    def command(self, rules: Rules) -> requests.Command:
        return commands.EnterPlayer(number(self.player), self.name)


class _RemovePlayerForm(_Repair):
    is_timeless = True
    type: Literal["remove_player"]
    player: int

    def command(self, rules: Rules) -> requests.Command:
        return commands.RemovePlayer(self.player)


class _AbsenceForm(_Repair):
    is_timeless = True
    type: Literal["absence"]
    player: int
    first: Text | int
    last: Text | int = ""
    absent: bool = True

    def command(self, rules: Rules) -> requests.Command:
        absence = Absence(number(self.first), optional_number(self.last), self.absent)
        return commands.MarkAbsence(self.player, absence)


class _RemoveSlipForm(_Repair):
    is_timeless = True
    type: Literal["remove_slip"]
    turn: int
    player: int

    def command(self, rules: Rules) -> requests.Command:
        return commands.RemoveSlip(self.turn, self.player)


class _AwardForm(_Repair):
    is_timeless = True
    type: Literal["award"]
    turn: int
    player: int
    points: Text | int

    def command(self, rules: Rules) -> requests.Command:
        return commands.AwardPoints(self.turn, self.player, number(self.points))


class _RulingForm(_Repair):
    is_timeless = True
    type: Literal["ruling"]
    word: Text
    accepted: bool | None

    def command(self, rules: Rules) -> requests.Command:
        return commands.RuleOnWord(parse_word(self.word).upper(), self.accepted)


class _RackForm(_Repair):
    type: Literal["correct_rack"]
    turn: int
    rack: Text
    restart: bool = False

    def command(self, rules: Rules) -> requests.Command:
        return commands.CorrectRack(self.turn, parse_rack(self.rack, rules), self.restart)


class _WordForm(_Repair):
    type: Literal["correct_word"]
    turn: int
    move: Text

    def command(self, rules: Rules) -> requests.Command:
        return commands.CorrectWord(self.turn, parse_move(self.move, rules.axis))


class _CancelTurnForm(_Repair):
    type: Literal["cancel_turn"]
    turn: int

    def command(self, rules: Rules) -> requests.Command:
        return commands.CancelTurn(self.turn)


class _EndGameForm(_Repair):
    type: Literal["end_game"]

    def command(self, rules: Rules) -> requests.Command:
        return commands.EndGame()


Form = (
    PressForm
    | TypedForm
    | _ConfirmHighestForm
    | _FinishGameForm
    | _DismissScanForm
    | _SlipForm
    | _PlayerForm
    | _RemovePlayerForm
    | _AbsenceForm
    | _RemoveSlipForm
    | _AwardForm
    | _RulingForm
    | _RackForm
    | _WordForm
    | _CancelTurnForm
    | _EndGameForm
)


def number(typed: str | int) -> int:
    text = str(typed).strip()
    if not re.fullmatch("[0-9]{1,6}", text):
        raise KioskError(_("{text} is no number.", text=quoted(text)))
    return int(text)


def optional_number(typed: str | int) -> int | None:
    return number(typed) if str(typed).strip() else None
