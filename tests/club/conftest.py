import pytest

from kiosk.club.records import open_records
from kiosk.settings import Settings


@pytest.fixture
def records(data):
    with open_records(data, Settings()) as opened:
        yield opened
