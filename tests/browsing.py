"""The console in real Chromium."""

import atexit
import shutil
from contextlib import closing, contextmanager
from functools import cache

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Locator, expect, sync_playwright

expect.set_options(timeout=20_000)

LAPTOP = {"width": 1280, "height": 800}
TABLET = {"width": 820, "height": 1180}

# The first is the same engine without a user interface, and takes half the time.
_CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser")
_WITHOUT_A_GPU = ["--disable-gpu", "--disable-software-rasterizer", "--in-process-gpu"]


def _click_and_let_load(locator, click=Locator.click, **options):
    """Unlike a person, a test can use the next page before its script has come."""
    click(locator, **options)
    locator.page.wait_for_load_state()


Locator.click = _click_and_let_load


@cache
def browser():
    """One for all tests, since starting it takes longer than most of them."""
    chromium = next(filter(None, map(shutil.which, _CHROMIUMS)), None)
    assert chromium, "Chromium is needed; scripts/test installs it"
    playwright = sync_playwright().start()
    atexit.register(playwright.stop)
    return playwright.chromium.launch(executable_path=chromium, args=_WITHOUT_A_GPU)


@contextmanager
def console_page(kiosk, viewport=LAPTOP, **device):
    """Another juror, logged in. Fails afterwards if the page's script met an error."""
    errors = []
    with closing(browser().new_context(viewport=viewport, **device)) as context:
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(error))
        context.request.post(f"{kiosk.url}login", form={"pin": kiosk.pin}, max_redirects=0)
        page.goto(kiosk.url)
        expect(page.locator("#next")).to_be_visible()
        yield page
    assert not errors


def assert_accessible(page):
    """axe-core finds nothing serious on the page as it is now."""
    found = Axe().run(page).response["violations"]
    serious = [each for each in found if each["impact"] in ("serious", "critical")]
    assert not [(each["id"], node["html"]) for each in serious for node in each["nodes"]]


def sign(page, reason="a reason", author="Juror A"):
    """Confirms the ruling or repair that the page shows, and gives what it showed."""
    dialog = page.locator("#signing")
    expect(dialog).to_be_visible()
    shown = " ".join(dialog.locator("#preview").inner_text().split())
    dialog.locator("[name=author]").fill(author)
    dialog.locator("[name=reason]").fill(reason)
    page.keyboard.press("Enter")
    expect(dialog).to_be_hidden()
    return shown
