import pytest

from kiosk.club.office import open_office
from kiosk.settings import Settings


@pytest.fixture
def office(data):
    with open_office(data, Settings()) as opened:
        yield opened
