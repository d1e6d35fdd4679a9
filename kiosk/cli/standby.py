"""The fallback mode for a kiosk that cannot start. It runs until someone chooses a recovery."""

import time
from contextlib import ExitStack, suppress
from functools import partial

from kiosk.cli.device_plans import Hooks, WallMode, open_devices, wall_plan
from kiosk.cli.output import (
    remark,
)
from kiosk.cli.wiring import World, save_wall_token
from kiosk.console.access import Access
from kiosk.console.server import listen, serving
from kiosk.console.upkeep.standby_app import standby_app
from kiosk.drivers.device import OFF
from kiosk.drivers.devices import Devices
from kiosk.settings import Settings, load_settings
from kiosk.store.lock import only_kiosk
from kiosk.support.errors import KioskError
from kiosk.support.files import DataFolder
from kiosk.support.i18n import _
from kiosk.support.presses import Button
from kiosk.upkeep.addresses import addresses, own_host, url
from kiosk.upkeep.failed_start import FailedStart
from kiosk.upkeep.periodic import every
from kiosk.upkeep.service_manager import ServiceManager

# The seconds that the web server keeps running before a restart. This lets the browser receive the
# page that announces the restart.
LAST_PAGE_SECONDS = 1.0

_ONLY_PINS = {"speaker": False, "scanner": OFF, "camera": OFF}


def stand_by(
    data: DataFolder,
    failure: FailedStart,
    world: World,
    manager: ServiceManager,
    host: str,
    port: int,
    wall: WallMode,
) -> int:
    """Shows why the start failed, on the wall and in the console, until a recovery is chosen.

    Returns the console's port, so that the kiosk can come back at the same address.
    """
    with ExitStack() as opened:
        # On a read-only disk the lock cannot be taken. That is safe to ignore, because a second
        # kiosk could not write there either.
        with suppress(OSError):
            opened.enter_context(only_kiosk(data.lock))
        listener = opened.enter_context(listen(host, port))
        bound, port = listener.getsockname()[:2]
        access, devices = _access(data), Devices()
        save_wall_token(data, access)
        hooks = Hooks(world.open_header, world.now, failure.hear)
        use = opened.enter_context(open_devices(devices, hooks))
        use(_with_only_pins(data))
        devices.light(frozenset({Button.NEXT}))
        devices.use(wall_plan(wall, own_host(bound), port, access.wall_token))
        failure.look_for_backups()
        opened.enter_context(every(2, failure.look_for_backups))
        app = standby_app(failure, data, access, partial(addresses, bound, port, world.serves))
        opened.enter_context(serving(app, listener, world.serves))
        manager.ready(failure.problem)
        remark(failure.problem)
        print_address_and_pin([url(own_host(bound), port)], access)
        remark(_("Choose a way out in the console. Ctrl-C stops the kiosk."))
        while not failure.done.wait(1):
            manager.beat()
        time.sleep(LAST_PAGE_SECONDS)
    return int(port)


def print_address_and_pin(urls: list[str], access: Access) -> None:
    for each in urls:
        remark(_("Console: {url}", url=each))
    pin = access.fresh_pin or _("the club's own (to change it: kiosk pin)")
    remark(_("PIN: {pin}", pin=pin))


def _access(data: DataFolder) -> Access:
    try:
        return Access(data.access)
    except (KioskError, OSError):
        return Access(None)


def _with_only_pins(data: DataFolder) -> Settings:
    try:
        settings = load_settings(data.settings)
    except KioskError:
        settings = Settings()
    return settings.model_copy(update={"devices": settings.devices.model_copy(update=_ONLY_PINS)})
