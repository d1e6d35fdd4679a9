from unittest.mock import patch

import pytest
from flask import Flask
from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers
from jinja2 import FileSystemBytecodeCache

from kiosk.cli import main
from kiosk.club.records import open_records
from kiosk.settings import Settings
from kiosk.support import i18n
from kiosk.support.files import DataFolder
from tests.support import WORDS

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
# Hypothesis mixes the constants of all imported modules into its examples, and has no setting to
# stop that. A seeded test would then get other examples depending on the tests that ran before it.
providers._get_local_constants = lambda: providers._local_constants


@pytest.fixture(autouse=True, scope="session")
def _shared_templates(tmp_path_factory):
    """Each test makes a console of its own, which would compile every template again."""
    compiled = FileSystemBytecodeCache(str(tmp_path_factory.mktemp("templates")))
    with patch.dict(Flask.jinja_options, bytecode_cache=compiled):
        yield


@pytest.fixture(autouse=True)
def _own_environment(monkeypatch, tmp_path):
    """English messages, a data folder of the test's own, and no screen or sound."""
    monkeypatch.setenv("KIOSK_LANGUAGE", "en")
    monkeypatch.setenv("KIOSK_DATA", str(tmp_path / "data"))
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setenv("COLUMNS", "200")
    i18n.use("nl")


@pytest.fixture
def dutch(monkeypatch):
    monkeypatch.delenv("KIOSK_LANGUAGE")


@pytest.fixture
def data(tmp_path):
    (tmp_path / "data").mkdir(exist_ok=True)
    return DataFolder(tmp_path / "data")


@pytest.fixture
def words_file(tmp_path):
    path = tmp_path / "words.txt"
    path.write_text("\n".join(WORDS))
    return path


@pytest.fixture
def cli(capsys):
    """Runs the command, and gives its exit code, standard output and standard error."""

    def run(*arguments):
        with pytest.raises(SystemExit) as stopped:
            main([str(argument) for argument in arguments])
        return stopped.value.code, *capsys.readouterr()

    return run


@pytest.fixture
def records(data):
    with open_records(data, Settings()) as opened:
        yield opened
