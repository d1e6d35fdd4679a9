"""Shows a separate wall on each connected screen, and follows screens being plugged in and out.

Each screen gets a process and a window of its own, since a projector and a TV differ in shape.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path

from kiosk.display.sway import Mode, Output, Sway
from kiosk.support.processes import Child
from kiosk.views.wall import ThemeName

# The arguments for a HallLink: host, port, the keyboard's token file and the screen's key.
WayToHall = tuple[str, int, Path, str]

# The largest video mode that is used. A larger mode would redraw more slowly, and look no better
# from a distance.
_LARGEST = Mode(1920, 1080, 60_000)
_POLL_SECONDS = 1.0


def show_on_every_screen(way: WayToHall, theme: ThemeName | None, margin: int | None) -> None:
    """Runs a wall on each screen until sway ends. The walls' processes end with this one."""
    with closing(Sway()) as sway, suppress(ConnectionError):
        walls = Walls(partial(Child, _run_wall, way, theme, margin))
        while True:
            for command in walls.follow(sway.outputs()):
                sway.do(command)
            time.sleep(_POLL_SECONDS)


class Walls:
    def __init__(self, start_wall: Callable[[], Child]) -> None:
        self._start_wall = start_wall
        self._by_output: dict[str, Child] = {}

    def follow(self, outputs: list[Output]) -> list[str]:
        """Starts and stops walls until each screen has one.

        Returns the commands to send to sway.
        """
        names = [output.name for output in outputs]
        for name, wall in list(self._by_output.items()):
            if name not in names or not wall.is_running():
                self._by_output.pop(name).close()
        for name in names:
            if name not in self._by_output:
                self._by_output[name] = self._start_wall()
        return [*_mode_changes(outputs), *self._window_moves(outputs)]

    def _window_moves(self, outputs: list[Output]) -> Iterator[str]:
        homes = {wall.pid: name for name, wall in self._by_output.items()}
        walls = [(out.name, each) for out in outputs for each in out.windows if each.pid in homes]
        for shown_on, window in walls:
            if shown_on != homes[window.pid]:
                yield f"[pid={window.pid}] move container to output {homes[window.pid]}"
        # Make sure that a wall has the keyboard focus. Any wall will do, since each one passes
        # keystrokes on to the hall.
        windows = [window for _shown_on, window in walls]
        if windows and not any(window.has_keyboard for window in windows):
            yield f"[pid={windows[0].pid}] focus"


def _mode_changes(outputs: list[Output]) -> Iterator[str]:
    # Set each screen's resolution, because sway keeps the resolution that was last set for an HDMI
    # socket. A projector that replaces a 4K TV would otherwise get the TV's resolution.
    for output in outputs:
        wanted = _best_mode(output)
        if wanted and (wanted.width, wanted.height) != (output.mode.width, output.mode.height):
            yield f"output {output.name} mode {wanted}"


def _best_mode(output: Output) -> Mode | None:
    """Returns the mode that the screen prefers, or the best smaller one if that is too large."""
    if output.modes and _is_small_enough(output.modes[0]):
        return output.modes[0]
    return max(filter(_is_small_enough, output.modes), key=_merit, default=None)


def _is_small_enough(mode: Mode) -> bool:
    return mode.width <= _LARGEST.width and mode.height <= _LARGEST.height


def _merit(mode: Mode) -> tuple[int, int]:
    """A sort key for video modes: most pixels first, and then the rate nearest to 60 Hz."""
    return mode.width * mode.height, -abs(mode.millihertz - _LARGEST.millihertz)


def _run_wall(
    _parent: Connection, way: WayToHall, theme: ThemeName | None, margin: int | None
) -> None:
    from kiosk.display.link import HallLink
    from kiosk.display.wall import Overrides
    from kiosk.display.window import has_screen, show_wall

    if has_screen():
        show_wall(HallLink(*way), "tile", Overrides(theme, margin))
