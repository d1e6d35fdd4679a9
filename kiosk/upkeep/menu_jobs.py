"""Runs the jobs that are chosen in the box's menu, and shows their outcome on the wall."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import assert_never

from kiosk.hall import machine
from kiosk.hall.machine import MachineJob
from kiosk.settings.saving import LiveSettings
from kiosk.support.errors import KioskError, explain
from kiosk.support.files import DataFolder, write_whole
from kiosk.support.i18n import _
from kiosk.support.jobs import JobRunner
from kiosk.support.signals import Signal
from kiosk.upkeep import fault_report
from kiosk.upkeep.stick_documents import StickDocuments, make_documents
from kiosk.upkeep.upkeep import Upkeep

_OUTCOME_SECONDS = 15
# How long the wall may show that saving to a stick is in progress.
_SAVING_SECONDS = 600
# How long the wall shows the outcome of saving. It is long, because the leader may have walked
# away.
_SAVED_SECONDS = 120
_BETWEEN_SIGNALS_SECONDS = 1.0
# How long the kiosk waits for a running job when it stops. Abandoning the job is safe, because its
# files are written atomically.
_STOP_SECONDS = 5

_log = logging.getLogger(__name__)


class MenuJobs:
    """Runs the menu's jobs one at a time. Switching off therefore waits until saving has ended.

    `check_pin` raises KioskError for a wrong PIN. After too many wrong guesses it refuses every
    PIN.
    """

    def __init__(
        self,
        data: DataFolder,
        settings: LiveSettings,
        upkeep: Upkeep,
        check_pin: Callable[[str], None],
    ) -> None:
        self._data, self._settings, self._upkeep = data, settings, upkeep
        self._check_pin = check_pin
        self._runner = JobRunner()
        self._is_stopping = False

    @contextmanager
    def taking(self, queue: SimpleQueue[MachineJob | None]) -> Iterator[None]:
        """Runs the jobs from `queue` on a separate thread. A None in the queue ends that thread."""

        def work() -> None:
            while (job := queue.get()) and not self._is_stopping:
                self._do_and_tell(job)

        thread = Thread(target=work, name="menu jobs", daemon=True)
        thread.start()
        try:
            yield
        finally:
            self._is_stopping = True
            queue.put(None)
            thread.join(_STOP_SECONDS)

    def _do_and_tell(self, job: MachineJob) -> None:
        try:
            text = self._do(job)
        except (KioskError, OSError) as error:
            text = explain(error)
        except Exception:
            # Log only the job's type, since its fields may hold the PIN.
            _log.exception("the menu's job %s failed", type(job).__name__)
            text = _("Something went wrong in the kiosk; look and try again.")
        seconds = _SAVED_SECONDS if isinstance(job, machine.SaveToStick) else _OUTCOME_SECONDS
        self._upkeep.hall_link.announce(text, seconds)

    def _do(self, job: MachineJob) -> str:
        match job:
            case machine.SetDate(day):
                self._upkeep.date.set_day(day)
                return self._upkeep.hall_link.report_new_date()
            case machine.SetLanguage(language):
                self._settings.change({"language": language})
                # This message is not translated literally. Each catalogue names its own language,
                # so the Dutch text says "The kiosk now speaks Dutch."
                return _("The kiosk now speaks English.")
            case machine.AcceptSureReadings(accept):
                self._settings.change({"camera.accept_sure": accept})
                if accept:
                    return _("Sure readings are accepted without the jury.")
                return _("The jury confirms every reading.")
            case machine.SwitchOff():
                return self._upkeep.shutdown.switch_off()
            case machine.SaveToStick():
                return self._save_to_stick()
            case machine.AdoptStick(pin):
                self._check_pin(pin)
                return self._upkeep.adopt_stick()
            case machine.TrySignals():
                return self._try_signals()
            case machine.ChooseSound(card):
                return self._upkeep.devices.choose_sound(card)
            case machine.SaveReport():
                return self._save_report()
            case _:
                assert_never(job)

    def _try_signals(self) -> str:
        self._upkeep.devices.try_signal(Signal.FIRST)
        time.sleep(Signal.FIRST.value.seconds + _BETWEEN_SIGNALS_SECONDS)
        self._upkeep.devices.try_signal(Signal.SECOND)
        return _("You should have heard one long signal, and then three short ones.")

    def _save_to_stick(self) -> str:
        upkeep = self._upkeep
        stick, is_adopted = self._chosen_stick()
        upkeep.hall_link.announce(_("Saving. Leave the USB stick in."), _SAVING_SECONDS)
        today = upkeep.date.now().date()
        documents = self._runner.run(
            make_documents, self._data, self._settings.current, today, is_adopted
        )
        with upkeep.schedule.suspended():
            # Check the stick again, since it may have been swapped while the documents were being
            # made.
            sticks = upkeep.backups.sticks
            if stick not in (sticks.adopted() if is_adopted else sticks.mounted()):
                raise KioskError(_("The USB stick was taken out too early; nothing was saved."))
            try:
                documents.write_to(stick)
            except OSError as error:
                _log.warning("saving to the USB stick failed: %s", error.strerror)
                raise KioskError(
                    _("Saving failed. Is the USB stick full, locked or loose? Try another.")
                ) from error
            # Back up now, so that no backup is being written when the leader pulls the stick out.
            upkeep.schedule.back_up_changes()
        return _outcome_of_saving(documents, is_adopted)

    def _save_report(self) -> str:
        """Saves the fault report on a USB stick.

        It need not be a stick that the club chose for its backups, since the report holds no names.
        """
        report = self._upkeep.report()
        stick, _is_adopted = self._chosen_stick()
        write_whole(stick / fault_report.FILE_NAME, report)
        saved = _("Saved as {file}.", file=fault_report.FILE_NAME)
        return saved + " " + _("You may take the USB stick out.")

    def _chosen_stick(self) -> tuple[Path, bool]:
        """Returns the stick to write to, and whether the club has chosen it for its backups."""
        sticks = self._upkeep.backups.sticks
        if adopted := sticks.adopted():
            return adopted[0], True
        if not sticks.mounted():
            raise KioskError(_("Put a USB stick in the kiosk first."))
        return sticks.only_unknown(), False


def _outcome_of_saving(documents: StickDocuments, is_adopted: bool) -> str:
    lines = [_("Saved in the folder {folder}.", folder=documents.folder)]
    if not is_adopted:
        lines.append(_("Only blank paper: results go to a stick that is chosen for backups."))
    elif documents.awaits_a_game:
        lines.append(_("Only blank paper: results come when the game is finished."))
    if documents.failed:
        lines.append(_("Could not be made: {names}.", names=", ".join(documents.failed)))
    return " ".join([*lines, _("You may take the USB stick out.")])
