"""The widest pages, in Dutch and with a whole evening, on a tablet and a laptop."""

from dataclasses import replace
from datetime import date

import pytest

from kiosk.club.records import open_records
from kiosk.exchange.game_import import Intake, import_game, preview_game
from kiosk.settings import Settings
from kiosk.tables.table import TableFile
from tests.browsing import LAPTOP, TABLET, console_page
from tests.clubs import add_members
from tests.running import simulated_kiosk
from tests.support import outside

TABLET_ON_ITS_SIDE = {"width": 1180, "height": 820}
# Each page, and something that is there once it has loaded.
PAGES = {
    "games/1/": "#grid",
    "after-check/1/": "#sheets li",
    "classic/games/2": ".listing",
    "club/members/1": ".listing",
    "club/season/statistics": ".listing",
}
CUT_OFF = """() => [...document.querySelectorAll("html, main :not(input, svg, svg *)")]
    .filter((each) => each.clientWidth && each.scrollWidth > each.clientWidth + 1)
    .map((each) => each.innerText.slice(0, 40))"""


@pytest.mark.usefixtures("dutch")
def test_nothing_is_cut_off(data):
    evening, classic = outside("evenings/club-a"), outside("games/english-classic-1.gcg")
    with open_records(data, Settings()) as records:
        add_members(records, "Test-Speelster Vandenbroucke-De Smet")
        files = (TableFile.read(evening / name) for name in ("game.tsv", "slips.csv"))
        intake = Intake(*files, day=date.today(), own_numbers=True)
        rulings = dict.fromkeys(preview_game(records, intake).doubtful, False)
        import_game(records, replace(intake, rulings=rulings))
    with simulated_kiosk(data) as kiosk, console_page(kiosk) as page:
        file = {"name": classic.name, "mimeType": "text/plain", "buffer": classic.read_bytes()}
        page.request.post(kiosk.url + "classic/games", multipart={"file": file}, max_redirects=0)
        cut_off = {}
        for path, loaded in PAGES.items():
            page.goto(kiosk.url + path)
            page.wait_for_selector(loaded)
            assert page.locator("html").get_attribute("lang") == "nl"
            for size in (TABLET, TABLET_ON_ITS_SIDE, LAPTOP):
                page.set_viewport_size(size)
                if texts := page.evaluate(CUT_OFF):
                    cut_off[path, size["width"]] = texts
        assert cut_off == {}
