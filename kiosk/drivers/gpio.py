"""Opens the Pi's GPIO header.

On a machine without a header, opening fails. It never falls back on simulated pins.
"""

import tempfile
from contextlib import chdir
from pathlib import Path
from typing import TYPE_CHECKING

from kiosk.drivers.device import MissingError
from kiosk.support.i18n import _

if TYPE_CHECKING:
    from gpiozero import Factory

# The labels that the chip behind the Pi's GPIO pins can have. The chip is found by its label,
# because its number in /dev has varied (0, 4, and 11 to 15).
HEADER_LABELS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")


def open_header(devices: Path = Path("/dev")) -> "Factory":
    chips = sorted(int(path.name.removeprefix("gpiochip")) for path in devices.glob("gpiochip*"))
    if not chips:
        raise _not_a_pi()
    try:
        # Importing lgpio creates a FIFO in the working directory. That directory may be read-only,
        # so change to a temporary one during the import.
        with tempfile.TemporaryDirectory() as writable, chdir(writable):
            from gpiozero.pins.lgpio import LGPIOFactory
        labels = {_label(chip): chip for chip in chips}
    # AttributeError also means that lgpio is missing: pip may install an empty package if it finds
    # no wheel.
    except (ImportError, AttributeError) as error:
        raise MissingError(_("Install the package python3-lgpio to use the pins.")) from error
    for label in HEADER_LABELS:
        if label in labels:
            return LGPIOFactory(chip=labels[label])
    if None in labels:
        raise MissingError(_("No access to the pins; add this user to the group gpio."))
    raise _not_a_pi()


def _label(chip: int) -> str | None:
    import lgpio

    try:
        handle = lgpio.gpiochip_open(chip)
    except lgpio.error:
        return None
    try:
        _status, _lines, _name, label = lgpio.gpio_get_chip_info(handle)
    finally:
        lgpio.gpiochip_close(handle)
    return str(label)


def _not_a_pi() -> MissingError:
    return MissingError(_("This is no Raspberry Pi; keyboard, console and speaker stand in."))
