"""Changing the settings file. The club's comments and layout stay as they are."""

import threading
from collections.abc import Callable, Mapping
from pathlib import Path

import tomlkit
from tomlkit.exceptions import TOMLKitError

from kiosk.settings import Settings, load_settings, settings_text
from kiosk.settings.parsing import parse_tables, validated
from kiosk.settings.problems import SettingsError
from kiosk.settings.section import put, values_by_key
from kiosk.support import i18n
from kiosk.support.errors import KioskError
from kiosk.support.files import DataFolder, alone_in, write_whole
from kiosk.support.i18n import _
from kiosk.words.library import Library


def change_settings(path: Path, changes: Mapping[str, object]) -> Settings:
    """Saves the changes. If one is invalid, it saves nothing and raises SettingsError.

    A value of None gives that setting its default again.

    change_settings(data.settings, {"game.first_signal": 120})
    """
    with alone_in(path.parent):
        tables = parse_tables(text := settings_text(path))
        for key, value in changes.items():
            put(tables, key, value)
        settings = validated(Settings, tables)
        document = _editable(text)
        for key, value in changes.items():
            put(document, key, value)
        write_whole(path, tomlkit.dumps(document).encode())
    return settings


def refuse_absent_list(data: DataFolder, settings: Settings) -> None:
    """Raise SettingsError if the settings name a word list that the kiosk does not have."""
    try:
        Library(data).require(settings.game.words)
    except KioskError as error:
        raise SettingsError(str(error), {"game.words": str(error)}) from error


def what_is_wrong(data: DataFolder) -> SettingsError | None:
    try:
        refuse_absent_list(data, load_settings(data.settings))
    except SettingsError as error:
        return error
    return None


def drop_wrong_settings(data: DataFolder) -> None:
    """Resets each invalid setting to its default, and keeps the rest."""
    while error := what_is_wrong(data):
        try:
            _drop(data.settings, error)
        except SettingsError as of_the_whole_file:
            _drop(data.settings, of_the_whole_file)


def _editable(text: str) -> tomlkit.TOMLDocument:
    try:
        return tomlkit.parse(text)
    except (TOMLKitError, RecursionError) as error:
        # tomlkit refuses some files that tomllib reads, such as one with over 100 levels of keys.
        raise SettingsError(_("This is not valid TOML.")) from error


def _drop(path: Path, error: SettingsError) -> None:
    if "" in error.by_key:
        write_whole(path, b"")
        return
    document = _editable(before := settings_text(path))
    for key in error.by_key:
        put(document, key, None)
    after = tomlkit.dumps(document)
    # If no key was removed, empty the whole file, or the caller would retry for ever. That can
    # happen with a quoted key that contains a dot, which `put` cannot remove.
    write_whole(path, after.encode() if len(after) < len(before) else b"")


class LiveSettings:
    """The settings of a running kiosk, kept up to date with the settings file.

    A command-line option such as `--words` overrides the file until someone changes that setting.
    """

    def __init__(self, data: DataFolder, settings: Settings) -> None:
        self.current = settings
        # The error message, if someone has edited the file by hand and made it invalid.
        self.problem = ""
        self._data = data
        self._saved = values_by_key(load_settings(data.settings))
        self._listeners: list[Callable[[Settings], object]] = []
        self._one_at_a_time = threading.Lock()

    def follow(self, listener: Callable[[Settings], object]) -> None:
        """Call the listener now, and after each change."""
        self._listeners.append(listener)
        listener(self.current)

    def change(self, changes: Mapping[str, object]) -> None:
        with self._one_at_a_time:
            wanted = self._with(changes)
            if "game.words" in changes:
                refuse_absent_list(self._data, wanted)
            self._adopt(change_settings(self._data.settings, changes), changes)

    def reread(self) -> None:
        with self._one_at_a_time:
            try:
                self._adopt(load_settings(self._data.settings), {})
            except SettingsError as error:
                self.problem = str(error)

    def _adopt(self, saved: Settings, changes: Mapping[str, object]) -> None:
        values = values_by_key(saved)
        edited = {key: value for key, value in values.items() if value != self._saved[key]}
        if edited or changes:
            self.current, self._saved = self._with({**changes, **edited}), values
            i18n.use(self.current.language)
            for listener in self._listeners:
                listener(self.current)
        self.problem = ""

    def _with(self, changes: Mapping[str, object]) -> Settings:
        tables = self.current.model_dump(mode="json")
        for key, value in changes.items():
            put(tables, key, value)
        return validated(Settings, tables)
