"""The console in real Chromium."""

import shutil
from contextlib import closing, contextmanager

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

expect.set_options(timeout=20_000)


@contextmanager
def console_page(kiosk):
    """Logged in. Fails afterwards if the page's script met an error."""
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    assert chromium, "Chromium is needed; scripts/test installs it"
    errors = []
    with (
        sync_playwright() as playwright,
        closing(playwright.chromium.launch(executable_path=chromium)) as browser,
    ):
        page = browser.new_page(viewport={"width": 1280, "height": 800})
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(kiosk.url)
        page.fill("input[type=password]", kiosk.pin)
        page.keyboard.press("Enter")
        expect(page.locator("#next")).to_be_visible()
        yield page
    assert not errors


def assert_accessible(page):
    """axe-core finds nothing serious on the page as it is now."""
    found = Axe().run(page).response["violations"]
    serious = [each for each in found if each["impact"] in ("serious", "critical")]
    assert not [(each["id"], node["html"]) for each in serious for node in each["nodes"]]


def type_boxes(page, *boxes):
    """As a juror does: each box, then Enter."""
    for text in boxes:
        page.keyboard.type(str(text))
        page.keyboard.press("Enter")
