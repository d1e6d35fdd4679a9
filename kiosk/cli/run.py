"""The command `kiosk run`, which runs the kiosk."""

import gc
import logging
import signal
import sys
import time
from contextlib import suppress
from typing import get_args

import click

from kiosk.cli.device_plans import WallMode
from kiosk.cli.options import (
    data_option,
    words_option,
)
from kiosk.cli.output import remark
from kiosk.cli.settings import use_settings
from kiosk.cli.standby import LAST_PAGE_SECONDS, print_address_and_pin, stand_by
from kiosk.cli.wiring import Kiosk, World, open_kiosk
from kiosk.console.access import LostPinError
from kiosk.drivers.device import State
from kiosk.store.database import DamagedStoreError
from kiosk.store.lock import AlreadyRunningError, only_kiosk
from kiosk.support.errors import KioskError
from kiosk.support.files import DataFolder
from kiosk.support.i18n import _
from kiosk.upkeep.addresses import LOOPBACK
from kiosk.upkeep.appliance import Appliance
from kiosk.upkeep.backups.folders import Backups
from kiosk.upkeep.backups.restoring import finish_restore
from kiosk.upkeep.backups.sticks import Sticks
from kiosk.upkeep.failed_start import FailedStart
from kiosk.upkeep.service_manager import ServiceManager

_LONGEST_START_SECONDS = 300
_SWITCH_SECONDS = 0.0005

_log = logging.getLogger(__name__)


@click.command(epilog="kiosk run --host 0.0.0.0 --wall fullscreen")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8080,
    show_default=True,
    metavar="NUMBER",
    help="The port in the console's address.",
)
@click.option(
    "--host",
    default=LOOPBACK,
    show_default=True,
    metavar="ADDRESS",
    help="Give 0.0.0.0 to let the jury's tablets in.",
)
@click.option(
    "--wall",
    type=click.Choice(get_args(WallMode)),
    default="window",
    show_default=True,
    help="Show the wall in a window, on the whole screen, or not at all.",
)
@click.option(
    "--appliance",
    is_flag=True,
    help="Run as on an installed Pi: use USB sticks, set the date, switch the computer off, and"
    " show errors on the wall.",
)
@words_option
@data_option
def run(
    port: int, host: str, wall: WallMode, appliance: bool, words: str | None, data: DataFolder
) -> None:
    """Start the kiosk, with its wall and its console. Ctrl-C stops it."""
    manager = ServiceManager()
    installed = Appliance.from_environment() if appliance else None
    stop_on_sigterm()
    with suppress(KeyboardInterrupt):
        serve(data, words, World(appliance=installed, beat=manager.beat), manager, host, port, wall)
    manager.stopping()


def serve(
    data: DataFolder,
    words: str | None,
    world: World,
    manager: ServiceManager,
    host: str,
    port: int,
    wall: WallMode,
) -> None:
    """Runs the kiosk until it is interrupted.

    The kiosk is reopened after a restore, and after someone has recovered from a failed start.
    """
    while True:
        manager.busy(_LONGEST_START_SECONDS)
        try:
            with only_kiosk(data.lock):
                restored = finish_restore(data)
            settings = use_settings(data, words)
            with open_kiosk(data, settings, world, host, port, wall, restored) as kiosk:
                port = kiosk.port
                favour_the_writer()
                manager.ready(kiosk.urls[-1])
                announce(kiosk)
                # Wait one second at a time. An endless wait would miss a SIGTERM that is delivered
                # to another thread.
                while not kiosk.upkeep.shutdown.restart_wanted.wait(1):
                    pass
                time.sleep(LAST_PAGE_SECONDS)
        except AlreadyRunningError:
            raise
        except Exception as error:
            # A kiosk that was started from a terminal just raises: the user sees the error and can
            # fix it. An installed kiosk, or one whose store is damaged, goes on to `stand_by`,
            # which offers ways to recover.
            if not (world.appliance or isinstance(error, DamagedStoreError)):
                raise
            if not isinstance(error, KioskError):
                _log.exception("the kiosk cannot start")
            backups = Backups(data, Sticks(data, world.appliance))
            failure = FailedStart(data, error, backups, pin_is_lost=isinstance(error, LostPinError))
            port = stand_by(data, failure, world, manager, host, port, wall)


def favour_the_writer() -> None:
    """Makes Python switch threads more often.

    The hall's writer thread then gets the GIL quickly, and gives a turn's signals on time.
    """
    sys.setswitchinterval(_SWITCH_SECONDS)
    # Imported modules are never freed, so the garbage collector can skip them.
    gc.freeze()


def stop_on_sigterm() -> None:
    """Treat SIGTERM like Ctrl-C, so that the buzzer is switched off and the store is closed."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)


def announce(kiosk: Kiosk) -> None:
    print_address_and_pin(kiosk.urls, kiosk.access)
    kiosk.devices.wait_until_tried()
    for kind, health in kiosk.devices.healths().items():
        if health.state is State.MISSING:
            remark(f"{kind.label}: {health.label}. {health.detail}")
    remark(_("The kiosk is running. Ctrl-C stops it."))
