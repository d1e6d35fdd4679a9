"""What runs instead of a kiosk that cannot start, until someone has chosen a way out."""

import time
from contextlib import ExitStack, suppress
from functools import partial

import click

from kiosk.cli.devices import Hooks, WallMode, open_devices, wall_plan
from kiosk.cli.wiring import World, leave_wall_token
from kiosk.console.access import Access
from kiosk.console.server import listen, serving
from kiosk.console.upkeep.rescue import rescue_app
from kiosk.drivers.device import OFF
from kiosk.drivers.devices import Devices
from kiosk.settings import Settings, load_settings
from kiosk.store.lock import only_kiosk
from kiosk.support.errors import KioskError
from kiosk.support.files import DataFolder
from kiosk.support.i18n import _
from kiosk.support.presses import Button
from kiosk.upkeep.addresses import addresses, own_host, url
from kiosk.upkeep.chores import every
from kiosk.upkeep.notify import ServiceManager
from kiosk.upkeep.rescue import Rescue

# For the last page to reach the browser before the server goes.
PARTING_SECONDS = 1.0

_ONLY_PINS = {"speaker": False, "scanner": OFF, "camera": OFF}


def wait_for_rescue(
    data: DataFolder,
    rescue: Rescue,
    world: World,
    manager: ServiceManager,
    host: str,
    port: int,
    wall: WallMode,
) -> int:
    """Gives the port, so that the kiosk comes back on the same."""
    with ExitStack() as opened:
        # On a read-only disk there is nothing to keep a second kiosk from.
        with suppress(OSError):
            opened.enter_context(only_kiosk(data.lock))
        listener = opened.enter_context(listen(host, port))
        bound, port = listener.getsockname()[:2]
        access, devices = _access(data), Devices()
        leave_wall_token(data, access)
        hooks = Hooks(world.open_header, world.now, rescue.hear)
        use = opened.enter_context(open_devices(devices, hooks))
        use(_with_only_pins(data))
        devices.light(frozenset({Button.NEXT}))
        devices.use(wall_plan(wall, own_host(bound), port, access.wall_token))
        rescue.look()
        opened.enter_context(every(2, rescue.look))
        app = rescue_app(rescue, data, access, partial(addresses, bound, port))
        opened.enter_context(serving(app, listener))
        manager.ready(rescue.problem)
        click.echo(rescue.problem, err=True)
        tell_the_way_in([url(own_host(bound), port)], access)
        click.echo(_("Choose a way out in the console. Ctrl-C stops the kiosk."), err=True)
        while not rescue.done.wait(1):
            manager.beat()
        time.sleep(PARTING_SECONDS)
    return int(port)


def tell_the_way_in(urls: list[str], access: Access) -> None:
    for each in urls:
        click.echo(_("Console: {url}", url=each), err=True)
    pin = access.fresh_pin or _("the club's own (to change it: kiosk pin)")
    click.echo(_("PIN: {pin}", pin=pin), err=True)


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
