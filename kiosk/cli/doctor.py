"""kiosk doctor"""

import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from typing import NamedTuple

import click

from kiosk.cli.devices import Devices
from kiosk.cli.options import data_option, words_option
from kiosk.cli.report import print_table
from kiosk.cli.settings import use_settings, with_words
from kiosk.console.access import Access
from kiosk.display.screen import no_screen
from kiosk.display.window import has_screen
from kiosk.drivers.device import Health, State
from kiosk.drivers.gpio import open_header
from kiosk.engine.game import Phase
from kiosk.errors import KioskError, explain
from kiosk.files import DataFolder
from kiosk.i18n import _
from kiosk.settings import Settings
from kiosk.store.database import Database
from kiosk.store.lock import AlreadyRunningError, only_kiosk
from kiosk.store.log import EventLog
from kiosk.words.library import Library


class _Finding(NamedTuple):
    part: str
    state: str
    detail: str
    stops_the_evening: bool = False


@click.command()
@words_option
@data_option
def doctor(words: str | None, data: DataFolder) -> int:
    """Report on each device, the word list and the store.

    Exit 1 if the word list or the store is unusable; an evening needs no device.
    """
    settings = with_words(use_settings(data), words)
    findings = [
        *_devices(data, settings),
        _examine(_("Word list"), lambda: _word_list(data, settings)),
        _examine(_("Store"), lambda: _store(data, settings)),
    ]
    print_table((_("Part"), _("State"), _("Details")), (finding[:3] for finding in findings))
    return int(any(finding.stops_the_evening for finding in findings))


def _devices(data: DataFolder, settings: Settings) -> list[_Finding]:
    with ExitStack() as opened:
        try:
            opened.enter_context(only_kiosk(data.lock))
        except AlreadyRunningError:
            advice = _("The running kiosk has them; its console shows their state.")
            return [_Finding(_("Devices"), _("in use"), advice)]
        except OSError:
            pass  # The store's finding tells what is wrong with the folder.
        devices = Devices(opened)
        devices.open_all(settings, open_header, lambda _command: None, time.monotonic)
        devices.wait_until_tried()
        healths = {name: device.health for name, device in devices.by_name.items()}
    healths[_("Wall")] = Health(State.OK) if has_screen() else Health(State.MISSING, no_screen())
    return [_Finding(name, health.label, health.detail) for name, health in healths.items()]


def _examine(part: str, describe: Callable[[], str]) -> _Finding:
    try:
        return _Finding(part, _("ok"), describe())
    except (KioskError, OSError) as error:
        return _Finding(part, _("unusable"), explain(error), stops_the_evening=True)


def _word_list(data: DataFolder, settings: Settings) -> str:
    word_list = Library(data).open(settings.game.words)
    size = _("{name}, {count} words.", name=word_list.pin.name, count=len(word_list.lexicon))
    if word_list.pin.binds_up_to:
        return size + " " + _("A word that it lacks scores zero.")
    return size + " " + _("The jury rules on words that it lacks.")


def _store(data: DataFolder, settings: Settings) -> str:
    Access(data.access)
    with closing(Database(data.store)) as database:
        database.verify()
        stored = EventLog(database).latest()
    if stored is None or stored.game.phase is Phase.FINISHED:
        return str(data.store)
    Library(data).pinned(stored.game.word_list, settings.game.words)
    turn = max(1, len(stored.game.turns))
    return _("{file}, with a game at turn {number}.", file=data.store, number=turn)
