"""The booted kiosk, with all the ways to reach it."""

import shlex
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from scripts.boot_check.console import Console
from scripts.boot_check.hands import Keyboard, Scanner
from scripts.boot_check.machine import Machine
from scripts.boot_check.screens import FULL_HD, Screens, Size, shows
from scripts.boot_check.waiting import until

# The second screen is a projector, so that the two differ in shape.
SCREEN_SIZES = (FULL_HD, (1024, 768))

_SHORT_TURNS = "[game]\nfirst_signal = 2\nsecond_signal = 4\n"


@dataclass
class Kiosk:
    machine: Machine
    out: Path
    screen_count: int
    power_cuts: int
    # What the checks have measured, for figures.json.
    figures: dict[str, int] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.console, self.screens = Console(self.machine.port), Screens(self.machine)
        self.keyboard = Keyboard(self.machine)

    def power_on(self, is_bare: bool = False) -> None:
        self.machine.power_on(is_bare)
        if self.screen_count == 2:
            self.screens.plug_in(1, SCREEN_SIZES[1])
        until("the machine has booted", lambda: self.machine.shell("echo up"), times_as_long=5)

    def await_console(self) -> str:
        """Waits until the console answers, and returns the id of this start of the kiosk."""
        return until("the console answers", self.console.run_id, times_as_long=2)

    def set_up(self, with_sound: bool = False) -> None:
        """Sets short turns. Sound is off unless asked for, as it keeps an emulated machine busy."""
        settings = f"{_SHORT_TURNS}[devices]\nspeaker = {str(with_sound).lower()}"
        self.machine.shell(f"echo {shlex.quote(settings)} >/var/lib/kiosk/settings.toml; sync")

    @contextmanager
    def sound_on(self) -> Iterator[None]:
        self.set_up(with_sound=True)
        try:
            yield
        finally:
            self.set_up()

    def await_wall(self, name: str, sizes: dict[int, Size] | None = None) -> None:
        """Wait until each screen shows the whole wall, and keep the screenshots under `name`."""
        for socket, size in (sizes or dict(enumerate(SCREEN_SIZES[: self.screen_count]))).items():
            self._await_wall_on(socket, size, f"{name}-second" if socket else name)

    def await_health(self, text: str) -> None:
        until(f"Health says '{text}'", lambda: text in self.console.health())

    def await_notice(self, text: str, times_as_long: float = 1) -> None:
        until(f"the wall says '{text}'", lambda: text in self.console.wall().notice, times_as_long)

    @contextmanager
    def scanner(self) -> Iterator[Scanner]:
        until("no scanner is known", lambda: "1 scanner" not in self.console.health())
        with closing(Scanner(self.machine)) as scanner:
            self.await_health("1 scanner")
            yield scanner

    def _await_wall_on(self, socket: int, size: Size, name: str) -> None:
        def look() -> bool:
            photo = self.screens.photo(socket)
            photo.save(self.out / f"{name}.png", compress_level=1)
            return shows(photo, self.console.wall(), size)

        until(f"screen {socket} shows the whole wall at {size}, and nothing else", look, pause=2)
