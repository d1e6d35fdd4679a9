"""A simulated juror at the camera's page, who makes no mistakes. Every key and tap is counted."""

from collections.abc import Mapping
from typing import NamedTuple

from playwright.sync_api import Locator, Page

# The page ignores Enter for a moment after its focus has moved.
_GLANCE_MILLISECONDS = 400
_EMPTY = "-"


class _Edit(NamedTuple):
    start: int
    end: int
    text: str


class Juror:
    def __init__(self, page: Page) -> None:
        self._page = page
        self.keys_and_taps = self.screens = self.opened = 0

    def tap(self, target: Locator) -> None:
        self.keys_and_taps += 1
        target.click()

    def press(self, *keys: str) -> None:
        for key in keys:
            self.keys_and_taps += 1
            self._page.keyboard.press(key)

    def judge_screen(self, written: Mapping[int, str]) -> None:
        """`written` is what each player's slip says, as a juror would type it."""
        page = self._page
        page.wait_for_selector(".strip:not(.done)")
        page.wait_for_selector(".strip:not(.seen)", state="detached")
        self.screens += 1
        lowest = page.locator(".strip").evaluate_all(
            "all => Math.max(...all.map(it => it.getBoundingClientRect().bottom)) - innerHeight"
        )
        if lowest > 0:
            raise RuntimeError("a strip lies below the edge of the screen")
        shown = page.locator(".strip").evaluate_all("all => all.map(it => ({...it.dataset}))")
        strips = {each["id"]: each for each in shown}
        while left := page.locator(".strip:not(.done)").evaluate_all(
            "all => all.map(it => [it.dataset.id, !!it.querySelector('.editor')])"
        ):
            if left[0][0] not in strips:
                return
            opened = [key for key, is_open in left if is_open]
            wrong = [
                key
                for key, _is_open in left
                if not _agrees(strips[key]["text"], written[int(strips[key]["player"])])
            ]
            if key := next(iter(opened or wrong), None):
                strip = page.locator(f'.strip[data-id="{key}"]')
                self._correct(strip, strips[key]["text"], written[int(strips[key]["player"])])
            else:
                self._enter()

    def _correct(self, strip: Locator, proposal: str, truth: str) -> None:
        """In the cheapest of these ways: box by box, one part of the move, or all of it."""
        self.opened += 1
        is_open = strip.locator(".editor").count() > 0
        if truth == _EMPTY:
            if not is_open:
                self.tap(strip.locator(".player"))
            self._page.wait_for_timeout(_GLANCE_MILLISECONDS)
            self.tap(strip.locator("[data-text]"))
            self._wait_for_the_kiosk()
            return
        edits, retyped = _edits(proposal, truth), _shortest_text(proposal, truth)
        by_box = sum(1 + max(1, len(edit.text)) for edit in edits)
        selected = self._selection() if is_open else None
        can_reach = all(
            edit[:2] == selected or _cell(strip, edit).count() or proposal[edit.start :][:1] == "?"
            for edit in edits
        )
        if can_reach and by_box <= 1 + len(retyped):
            for edit in edits:
                if edit[:2] != self._selection():
                    self.tap(_cell(strip, edit).first)
                self._type(edit.text)
        else:
            if not is_open:
                self.tap(strip.locator(".player"))
            if self._selection() != (0, len(proposal)):
                self.press("Control+a")
            self._type(retyped)
        self._enter()

    def _selection(self) -> tuple[int, ...]:
        script = "[document.activeElement.selectionStart, document.activeElement.selectionEnd]"
        return tuple(self._page.evaluate(script))

    def _type(self, text: str) -> None:
        self.press(*(text or ["Backspace"]))

    def _enter(self) -> None:
        self._page.wait_for_timeout(_GLANCE_MILLISECONDS)
        self.press("Enter")
        self._wait_for_the_kiosk()

    def _wait_for_the_kiosk(self) -> None:
        self._page.wait_for_selector("#stacks[aria-busy=false]", state="attached")
        refusal = self._page.locator(".editor .reply:not(:empty)")
        if refusal.count():
            raise RuntimeError(refusal.inner_text())


def _agrees(proposal: str, truth: str) -> bool:
    """The points that an empty slip claims do not matter."""
    return proposal == truth or (truth == _EMPTY and proposal.startswith(_EMPTY))


def _cell(strip: Locator, edit: _Edit) -> Locator:
    return strip.locator(f'.cell[data-start="{edit.start}"][data-end="{edit.end}"]')


def _edits(proposal: str, truth: str) -> list[_Edit]:
    if len(proposal) == len(truth):
        pairs = enumerate(zip(proposal, truth, strict=True))
        return [_Edit(at, at + 1, right) for at, (read, right) in pairs if read != right]
    start = _equal_at_the_start(proposal, truth)
    tail = _equal_at_the_start(proposal[start:][::-1], truth[start:][::-1])
    return [_Edit(start, len(proposal) - tail, truth[start : len(truth) - tail])]


def _equal_at_the_start(one: str, other: str) -> int:
    differing = (at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differing, min(len(one), len(other)))


def _shortest_text(proposal: str, truth: str) -> str:
    """The one part that differs, where the kiosk takes that, and else the whole slip."""
    read, right = proposal.split(), truth.split()
    if len(read) == len(right) and _EMPTY not in right:
        differing = [part for part, old in zip(right, read, strict=True) if part != old]
        if len(differing) == 1 and differing != ["?"]:
            return differing[0]
    return truth
