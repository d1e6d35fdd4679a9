"""The console in Chromium. Buttons are found by their Dutch names, as a reader of a guide does."""

import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from kiosk.cli.wiring import Kiosk
from scripts.pictures.saving import opened

_WIDTH, _HEIGHT = 1280, 800
_PATIENCE_MILLISECONDS = 120_000


class Console:
    def __init__(self, page: Page) -> None:
        self.page = page

    def tap(self, *names: str) -> None:
        """Taps the links or buttons with these names, one after the other."""
        for name in names:
            link = self.page.get_by_role("link", name=name, exact=True)
            link.or_(self.page.get_by_role("button", name=name, exact=True)).first.click()
            self.page.wait_for_load_state()

    def choose_file(self, name: str, content: bytes, mime_type: str) -> None:
        chooser = self.page.locator("input[type=file]").first
        chooser.set_input_files({"name": name, "mimeType": mime_type, "buffer": content})

    def type(self, *lines: str) -> None:
        """Types each line, and gives the page time to answer it."""
        for line in lines:
            self.page.keyboard.type(line, delay=100)
            self.page.wait_for_timeout(2000)

    def picture(self, height: int = _HEIGHT) -> Image.Image:
        return opened(self.page.screenshot()).crop((0, 0, _WIDTH, height))


@contextmanager
def open_console(kiosk: Kiosk) -> Iterator[Console]:
    """Logs in, and yields the console at the jury's desk."""
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    with (
        sync_playwright() as playwright,
        closing(playwright.chromium.launch(executable_path=chromium)) as browser,
    ):
        page = browser.new_page(viewport={"width": _WIDTH, "height": _HEIGHT}, locale="nl-BE")
        page.set_default_timeout(_PATIENCE_MILLISECONDS)
        page.goto(kiosk.urls[0])
        page.get_by_label("PIN").fill(kiosk.access.fresh_pin or "")
        console = Console(page)
        console.tap("Aanmelden")
        yield console
