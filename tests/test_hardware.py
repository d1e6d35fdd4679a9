"""The pages in hardware/ say what the code does."""

import re
from xml.etree import ElementTree

from gpiozero.pins.mock import MockFactory

from kiosk.settings import PinSettings
from tests.support import ROOT

HARDWARE = ROOT / "hardware"


def test_the_pin_table_has_the_defaults_and_their_places_on_the_header():
    rows = re.findall(
        r"^\| `(\w+)` \| (\d+) \| (\d+) \|", (HARDWARE / "README.md").read_text(), re.M
    )
    assert {name: int(gpio) for name, gpio, _place in rows} == PinSettings().model_dump()
    header = MockFactory().board_info.headers["J8"].pins
    assert [header[int(place)].name for *_, place in rows] == [f"GPIO{row[1]}" for row in rows]


def test_the_drawings_have_the_defaults():
    def texts(name):
        return set(ElementTree.parse(HARDWARE / name).getroot().itertext())

    pins = PinSettings()
    assert texts("wiring.svg") >= {
        f"GPIO {pins.buzzer}: buzzer circuit",
        *(f"GPIO {pin}: button {button.name}" for button, pin in pins.buttons.items()),
        *(f"GPIO {pin}: lamp in {button.name}" for button, pin in pins.lamps.items()),
    }
    assert any(text.startswith(f"GPIO {pins.buzzer} ") for text in texts("buzzer.svg"))
