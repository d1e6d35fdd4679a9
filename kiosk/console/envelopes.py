"""Turns the JSON that a page or the wall sends into a request for the hall."""

from dataclasses import replace
from typing import Annotated, TypeVar

from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from kiosk.console.classic.forms import ClassicForm
from kiosk.console.forms import Form, KeysForm, PressForm, Text, TypedForm
from kiosk.engine.corrections import Signature, Signed
from kiosk.engine.messages import quoted
from kiosk.hall.requests import Request
from kiosk.hall.writer import Hall
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _


class _Signature(BaseModel):
    author: Text
    reason: Text


class _Envelope(BaseModel):
    id: Annotated[str, Field(pattern=r"^[\w-]{8,64}$")]
    game: Annotated[int, Field(ge=0, lt=10**9)]
    step: Text
    by: _Signature | None = None
    command: Annotated[Form | ClassicForm, Field(discriminator="type")]


_ENVELOPE = TypeAdapter(_Envelope)
_KEYS: TypeAdapter[PressForm | KeysForm | TypedForm] = TypeAdapter(
    Annotated[PressForm | KeysForm | TypedForm, Field(discriminator="type")]
)
_Parsed = TypeVar("_Parsed")


def console_request(body: bytes, hall: Hall) -> Request:
    envelope = validated(_ENVELOPE, body)
    form, by = envelope.command, envelope.by
    game = hall.jury.game(envelope.game) if envelope.game else None
    command = form.command(game.rules if game else hall.snapshot.rules)
    if game:
        form.check(game)
    if by and isinstance(command, Signed):
        author, reason = (" ".join(text.split()) for text in (by.author, by.reason))
        command = replace(command, by=Signature(author, reason))
    elif form.needs_signature():
        raise KioskError(_("Give your name and a reason."))
    step = None if form.holds_in_any_phase else envelope.step
    return Request(command, envelope.id, envelope.game, step)


def wall_request(body: bytes, hall: Hall) -> Request:
    return Request(validated(_KEYS, body).command(hall.snapshot.rules))


def validated(adapter: TypeAdapter[_Parsed], body: bytes) -> _Parsed:
    try:
        return adapter.validate_json(body)
    except ValidationError as error:
        problem = error.errors()[0]
        field = quoted(str(problem["loc"][-1])) if problem["loc"] else "JSON"
        raise KioskError(_("The request cannot be read; look at {field}.", field=field)) from error
