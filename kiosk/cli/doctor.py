"""The command `kiosk doctor`, which checks the devices, the machine and the data."""

import queue
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial

import click

from kiosk.camera.sighting import FrameReport
from kiosk.cli.device_plans import Hooks, open_devices
from kiosk.cli.options import (
    data_option,
    words_option,
)
from kiosk.cli.output import (
    print_table,
    remark,
)
from kiosk.cli.settings import use_settings
from kiosk.console.access import Access
from kiosk.display.screen import no_screen
from kiosk.display.window import has_screen
from kiosk.drivers.devices import Devices, Kind
from kiosk.drivers.gpio import open_header
from kiosk.drivers.voice.sources import has_synthesiser, recordings_in
from kiosk.engine.game import Phase
from kiosk.engine.search import why_not_compiled
from kiosk.hall.requests import Input, Scanned
from kiosk.settings import Settings
from kiosk.store.lock import AlreadyRunningError, only_kiosk
from kiosk.support.errors import KioskError, explain
from kiosk.support.files import DataFolder
from kiosk.support.i18n import _, say, whole_number
from kiosk.support.presses import Button, Press
from kiosk.support.signals import Signal
from kiosk.upkeep.backups.copies import copied_result, stored_result
from kiosk.upkeep.backups.examining import examine_store
from kiosk.upkeep.backups.folders import Backups
from kiosk.upkeep.backups.restoring import refuse_vanished_store
from kiosk.upkeep.backups.status import BackupStatus
from kiosk.upkeep.date_check import DateCheck
from kiosk.upkeep.findings import Finding, Level, device_findings
from kiosk.upkeep.sensors import Sensors
from kiosk.words.library import Library


@click.command(epilog="kiosk doctor --try 30")
@click.option(
    "--try",
    "seconds",
    type=click.IntRange(1, 3600),
    metavar="SECONDS",
    help="Sound both signals, and then name each press and each scan for this long.",
)
@words_option
@data_option
def doctor(seconds: int | None, words: str | None, data: DataFolder) -> int:
    """Check the devices, the computer, the word list and the club's data.

    A missing device is no fault: an evening can be played without it.
    """
    settings, sensors = use_settings(data, words), Sensors(data)
    needed = [
        _examine(_("Word list"), lambda: _word_list(data, settings)),
        _examine(_("Store"), lambda: _store(data, settings)),
    ]
    findings = [
        *_devices(data, settings, sensors.is_pi, seconds),
        _voice(data, settings),
        *sensors.findings(),
        _date(data),
        _search(settings),
        *needed,
        _backups(data),
    ]
    rows = ((each.part, each.state, each.detail) for each in findings)
    print_table((_("Part"), _("State"), _("Details")), rows)
    return 1 if any(finding.is_problem for finding in needed) else 0


def _devices(
    data: DataFolder, settings: Settings, on_a_pi: bool, seconds: int | None
) -> list[Finding]:
    heard: queue.SimpleQueue[Input] = queue.SimpleQueue()
    with ExitStack() as opened:
        try:
            opened.enter_context(only_kiosk(data.lock))
        except AlreadyRunningError:
            advice = _("The running kiosk has them; its console shows their state.")
            return [Finding(_("Devices"), _("in use"), advice)]
        except OSError:
            pass  # The store check reports a bad data folder, so it is ignored here.
        devices = Devices()
        hooks = Hooks(open_header, time.monotonic, heard.put, partial(_see, heard))
        use = opened.enter_context(open_devices(devices, hooks))
        use(settings)
        devices.wait_until_tried()
        if seconds:
            _try_out(devices, heard, seconds)
        findings = device_findings(devices, on_a_pi)
    wall = (_("ok"), "") if has_screen() else (_("missing"), no_screen())
    return [*findings, Finding(Kind.WALL.label, *wall)]


def _see(heard: queue.SimpleQueue[Input], frame: FrameReport) -> None:
    if scene := frame.contents:
        for code in (*(slip.code for slip in scene.slips if slip.code), *scene.other_codes):
            heard.put(Scanned(str(code), by_camera=True))


def _try_out(devices: Devices, heard: queue.SimpleQueue[Input], seconds: int) -> None:
    devices.light(frozenset(Button))
    for signal, name in ((Signal.FIRST, _("First signal")), (Signal.SECOND, _("Second signal"))):
        remark(name)
        devices.sound(signal)
        time.sleep(signal.value.seconds + 0.5)
    remark(_("Press each button, and scan a slip."))
    until = time.monotonic() + seconds
    with suppress(queue.Empty):
        while (left := until - time.monotonic()) > 0:
            match heard.get(timeout=left):
                case Press(button, held=False):
                    remark(f"{Kind.BUTTONS.label}: {button.upper()}")
                case Scanned(text, by_camera=True):
                    remark(f"{Kind.CAMERA.label}: {text!r}")
                case Scanned(text, source):
                    remark(f"{Kind.SCANNER.label} {source}: {text!r}")


def _voice(data: DataFolder, settings: Settings) -> Finding:
    folder, part = data.path / settings.wall.recordings, Kind.VOICE.label
    if not settings.wall.voice:
        return Finding(part, _("disabled"))
    if has_synthesiser() or recordings_in(folder):
        return Finding(part, _("ok"))
    advice = _("Install espeak-ng, or put recordings in {folder}.", folder=folder)
    return Finding(part, _("missing"), advice, Level.NOTE)


def _examine(part: str, describe: Callable[[], str]) -> Finding:
    try:
        return Finding(part, _("ok"), describe())
    except (KioskError, OSError) as error:
        return Finding(part, _("unusable"), explain(error), Level.PROBLEM)


def _search(settings: Settings) -> Finding:
    if reason := why_not_compiled(settings.game.as_rules()):
        return Finding(_("Search"), _("slow"), say(reason), Level.NOTE)
    return Finding(_("Search"), _("ok"), _("The compiled search runs."))


def _word_list(data: DataFolder, settings: Settings) -> str:
    word_list = Library(data).open(settings.game.words)
    count = whole_number(len(word_list.lexicon))
    size = _("{name}, {count} words.", name=word_list.pin.name, count=count)
    if word_list.pin.binds_up_to:
        return size + " " + _("A word that it lacks scores zero.")
    return size + " " + _("The jury rules on words that it lacks.")


def _store(data: DataFolder, settings: Settings) -> str:
    Access(data.access)
    refuse_vanished_store(data)
    game = examine_store(data.store)
    if game is None or game.phase is Phase.FINISHED:
        return str(data.store)
    Library(data).pinned(game.word_list, settings.game.words)
    turn = max(1, len(game.turns))
    return _("{file}, with a game at turn {number}.", file=data.store, number=turn)


def _date(data: DataFolder) -> Finding:
    last_game = None
    # Ignore a broken store here. `_store` reports it, in another row of the output.
    with suppress(KioskError, OSError):
        refuse_vanished_store(data)
        last_game = examine_store(data.store)
    return DateCheck(data, lambda: last_game).finding()


def _backups(data: DataFolder) -> Finding:
    part, on_card = _("Backups"), Backups(data).on_card()
    with suppress(KioskError, OSError):
        refuse_vanished_store(data)
        if stored_result(data) > copied_result(data):
            return BackupStatus(lacks_copy=True).finding()
    if not on_card:
        return Finding(part, _("none yet"), _("One is made after each turn."), Level.NOTE)
    newest = on_card[0].label.describe()
    detail = _("{backup}. To put it back: kiosk restore --newest", backup=newest)
    if copied_result(data):
        return Finding(part, _("ok"), detail)
    return Finding(part, _("on the kiosk"), detail, Level.NOTE)
