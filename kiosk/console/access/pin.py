"""The file that holds the PIN's hash."""

import re
import secrets
from pathlib import Path

from pydantic import BaseModel, Field
from werkzeug.security import generate_password_hash

from kiosk.support.errors import KioskError
from kiosk.support.files import write_whole
from kiosk.support.i18n import _


class StoredPin(BaseModel):
    # Logins are tied to this secret. A new PIN gets a new secret, which ends all logins.
    secret: str = Field(default_factory=lambda: secrets.token_hex(32), min_length=32)
    # The PIN's hash is None until the club has chosen a PIN.
    pin_hash: str | None = None


def stored_pin(pin: str) -> StoredPin:
    digits = "".join(pin.split())
    if not re.fullmatch("[0-9]{6,12}", digits):
        raise KioskError(_("A PIN has 6 to 12 digits."))
    return StoredPin(pin_hash=hashed_pin(digits))


def hashed_pin(pin: str) -> str:
    # Use PBKDF2, since the default method, scrypt, would take 32 MB for each login.
    return generate_password_hash(pin, "pbkdf2:sha256:100000")


def load_pin(path: Path) -> StoredPin:
    """Loads the PIN's file, creating it if needed. Raises ValueError if it is damaged."""
    if not path.exists():
        save_pin(path, StoredPin())
    return StoredPin.model_validate_json(path.read_bytes())


def save_pin(path: Path, stored: StoredPin) -> None:
    write_whole(path, stored.model_dump_json().encode(), mode=0o600)
