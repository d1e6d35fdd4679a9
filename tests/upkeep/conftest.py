import pytest

from tests.appliances import Computer
from tests.support import Table, open_log


@pytest.fixture
def computer(tmp_path):
    return Computer(tmp_path / "computer")


@pytest.fixture
def kiosk(data, computer):
    """An installed kiosk on simulated hardware."""
    with computer.kiosk(data) as running:
        yield running


@pytest.fixture
def club(data):
    """A data folder with a game at turn 1, settings and a word list."""
    table = Table()
    table.play("TAFELSK", "TAFEL H8 H")
    with open_log(data.store) as log:
        log.start("first", table.history)
    data.settings.write_text("# ours\n[club]\nname = 'De Letterzetters'\n")
    data.word_lists.mkdir()
    (data.word_lists / "own.list").write_text("TAFEL")
    (data.path / "voice" / "nl").mkdir(parents=True)
    (data.path / "voice" / "nl" / "a.wav").write_bytes(b"RIFF")
    return data


@pytest.fixture
def put(tmp_path):
    """Writes one of the files in which a computer tells about itself."""

    def write(name, text):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(f"{text}\n")

    return write
