"""From the JSON that a page or the wall sends to a request for the hall."""

import re
from abc import abstractmethod
from typing import Annotated, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from kiosk.engine import commands
from kiosk.engine.judging import parse_slip
from kiosk.engine.messages import quoted
from kiosk.engine.notation import parse_word
from kiosk.errors import KioskError
from kiosk.hall import requests
from kiosk.i18n import _
from kiosk.presses import Button, Press

_Text = Annotated[str, Field(max_length=1000)]


class _Form(BaseModel):
    model_config = ConfigDict(extra="forbid")

    @abstractmethod
    def command(self) -> requests.Command: ...


class _PressForm(_Form):
    type: Literal["press"]
    button: Button
    held: bool = False

    def command(self) -> requests.Command:
        return Press(self.button, self.held)


class _TypedForm(_Form):
    type: Literal["typed"]
    text: _Text

    def command(self) -> requests.Command:
        return requests.Typed(self.text)


class _SlipForm(_Form):
    type: Literal["slip"]
    turn: int
    player: _Text | int
    word: _Text = ""
    square: _Text = ""
    direction: _Text = ""
    claimed: _Text | int = ""
    late: bool = False
    replace: bool = False

    def command(self) -> requests.Command:
        claimed = _number(self.claimed) if str(self.claimed).strip() else None
        slip = parse_slip(self.word, self.square, self.direction, claimed, self.late)
        return commands.EnterSlip(self.turn, _number(self.player), slip, self.replace)


class _RemoveSlipForm(_Form):
    type: Literal["remove_slip"]
    turn: int
    player: int

    def command(self) -> requests.Command:
        return commands.RemoveSlip(self.turn, self.player)


class _RulingForm(_Form):
    type: Literal["ruling"]
    word: _Text
    accepted: bool

    def command(self) -> requests.Command:
        return commands.RuleOnWord(parse_word(self.word).upper(), self.accepted)


class _TurnForm(_Form):
    type: Literal["confirm_highest", "cancel_turn"]
    turn: int

    def command(self) -> requests.Command:
        kind = commands.CancelTurn if self.type == "cancel_turn" else commands.ConfirmHighest
        return kind(self.turn)


class _GameForm(_Form):
    type: Literal["end_game", "finish_game"]

    def command(self) -> requests.Command:
        return commands.EndGame() if self.type == "end_game" else commands.FinishGame()


class _PlayerForm(_Form):
    type: Literal["player"]
    player: _Text | int
    name: _Text = ""

    def command(self) -> requests.Command:
        return commands.EnterPlayer(_number(self.player), self.name)


class _RemovePlayerForm(_Form):
    type: Literal["remove_player"]
    player: int

    def command(self) -> requests.Command:
        return commands.RemovePlayer(self.player)


class _DismissScanForm(_Form):
    type: Literal["dismiss_scan"]
    scan: int | None = None

    def command(self) -> requests.Command:
        return requests.DismissScan(self.scan)


class _Envelope(BaseModel):
    id: Annotated[str, Field(pattern=r"^[\w-]{8,64}$")]
    game: int
    step: _Text
    command: Annotated[
        _PressForm
        | _TypedForm
        | _SlipForm
        | _RemoveSlipForm
        | _RulingForm
        | _TurnForm
        | _GameForm
        | _PlayerForm
        | _RemovePlayerForm
        | _DismissScanForm,
        Field(discriminator="type"),
    ]


_ENVELOPE = TypeAdapter(_Envelope)
_KEYS: TypeAdapter[_PressForm | _TypedForm] = TypeAdapter(
    Annotated[_PressForm | _TypedForm, Field(discriminator="type")]
)
_Parsed = TypeVar("_Parsed")


def console_request(body: bytes) -> requests.Request:
    envelope = _validated(_ENVELOPE, body)
    command = envelope.command.command()
    # The jury's work holds in any phase; the leader's is meant for the one on the page.
    is_timeless = isinstance(command, commands.JuryCommand | requests.DismissScan)
    return requests.Request(
        command, envelope.id, envelope.game, None if is_timeless else envelope.step
    )


def wall_request(body: bytes) -> requests.Request:
    return requests.Request(_validated(_KEYS, body).command())


def _validated(adapter: TypeAdapter[_Parsed], body: bytes) -> _Parsed:
    try:
        return adapter.validate_json(body)
    except ValidationError as error:
        problem = error.errors()[0]
        field = quoted(str(problem["loc"][-1])) if problem["loc"] else "JSON"
        raise KioskError(_("The request cannot be read; look at {field}.", field=field)) from error


def _number(typed: str | int) -> int:
    text = str(typed).strip()
    if not re.fullmatch("[0-9]{1,6}", text):
        raise KioskError(_("{text} is no number.", text=quoted(text)))
    return int(text)
