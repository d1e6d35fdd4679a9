import pytest

from tests.console.jurors import at_the_desk, first_turn_collected


@pytest.fixture
def kiosk(data):
    with first_turn_collected(data) as kiosk:
        yield kiosk


@pytest.fixture
def juror(kiosk):
    with at_the_desk(kiosk) as juror:
        yield juror


@pytest.fixture
def second(kiosk, juror):
    """A second juror, at another desk."""
    with at_the_desk(kiosk) as second:
        yield second
