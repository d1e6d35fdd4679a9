"""The console in real Chromium."""

import shutil
from contextlib import closing, contextmanager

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


def type_boxes(page, *boxes):
    """As a juror does: each box, then Enter."""
    for text in boxes:
        page.keyboard.type(str(text))
        page.keyboard.press("Enter")
