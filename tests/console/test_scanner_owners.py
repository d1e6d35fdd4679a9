from kiosk.console.scanner_owners import ScannerOwners
from kiosk.demo.hardware import SkippingTime


def test_a_desk_that_is_away_for_a_moment_keeps_its_scanner():
    time = SkippingTime()
    owners = ScannerOwners(time.now)
    owners.note("a")
    assert owners.belongs_to("left", "a")
    for seconds, is_taken_over in ((10, False), (120, True)):
        time.skip(seconds)
        owners.note("b")
        assert owners.belongs_to("left", "b") == is_taken_over
        assert owners.belongs_to("right", "b")
