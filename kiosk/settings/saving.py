"""Changing the settings file. The club's comments and layout stay as they are."""

import threading
from collections.abc import Callable, Mapping
from pathlib import Path

import tomlkit

from kiosk.files import alone_in, write_whole
from kiosk.settings import Settings, load_settings, read_tables, validated
from kiosk.settings.problems import SettingsError
from kiosk.settings.section import put, values_by_key
from kiosk.textfiles import MEGABYTE, read_text


def change_settings(path: Path, changes: Mapping[str, object]) -> Settings:
    """Saves all of the changes or raises SettingsError. None gives a key its default.

    change_settings(data.settings, {"game.first_signal": 120})
    """
    with alone_in(path.parent):
        tables = read_tables(path)
        for key, value in changes.items():
            put(tables, key, value)
        settings = validated(tables)
        document = tomlkit.parse(read_text(path, MEGABYTE) if path.exists() else "")
        for key, value in changes.items():
            put(document, key, value)
        write_whole(path, tomlkit.dumps(document).encode())
    return settings


def drop_wrong_settings(path: Path) -> None:
    """Give whatever is wrong its default, and keep the rest."""
    while True:
        try:
            load_settings(path)
        except SettingsError as error:
            _drop(path, error)
        else:
            return


def _drop(path: Path, error: SettingsError) -> None:
    if "" in error.by_key:
        write_whole(path, b"")
        return
    document = tomlkit.parse(before := read_text(path, MEGABYTE))
    for key in error.by_key:
        put(document, key, None)
    after = tomlkit.dumps(document)
    # A key that cannot be found, such as one with a dot in it, must not keep this going.
    write_whole(path, after.encode() if len(after) < len(before) else b"")


class LiveSettings:
    """The settings of a running kiosk, which follow the file.

    What the kiosk was started with, such as `--words`, holds until that very key is changed.
    """

    def __init__(self, path: Path, settings: Settings) -> None:
        self.current = settings
        # What is wrong with the file since someone edited it by hand.
        self.problem = ""
        self._path = path
        self._saved = values_by_key(load_settings(path))
        self._listeners: list[Callable[[Settings], None]] = []
        self._one_at_a_time = threading.Lock()

    def follow(self, listener: Callable[[Settings], None]) -> None:
        """Calls it now, and after each change."""
        self._listeners.append(listener)
        listener(self.current)

    def change(self, changes: Mapping[str, object]) -> None:
        with self._one_at_a_time:
            self._with(changes)
            self._take(change_settings(self._path, changes), changes)

    def reread(self) -> None:
        with self._one_at_a_time:
            try:
                self._take(load_settings(self._path), {})
            except SettingsError as error:
                self.problem = str(error)

    def _take(self, saved: Settings, changes: Mapping[str, object]) -> None:
        values = values_by_key(saved)
        edited = {key: value for key, value in values.items() if value != self._saved[key]}
        if edited or changes:
            self.current, self._saved = self._with({**changes, **edited}), values
            for listener in self._listeners:
                listener(self.current)
        self.problem = ""

    def _with(self, changes: Mapping[str, object]) -> Settings:
        tables = self.current.model_dump(mode="json")
        for key, value in changes.items():
            put(tables, key, value)
        return validated(tables)
