"""Reads a pile of slips as it goes through the sheet scanner, and reports the outcome."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing
from dataclasses import dataclass, field

from kiosk.camera.jobs import PICTURE_LIMITS, all_results, slips_on_sheet
from kiosk.camera.sighting import Sighting
from kiosk.drivers.sheet_scanner import Sheet
from kiosk.hall.camera.intake import CameraIntake
from kiosk.hall.camera.outstanding import lacking, listed
from kiosk.hall.camera.waiting import Status, open_turn
from kiosk.hall.requests import Announce, Request
from kiosk.hall.writer import Hall
from kiosk.support.errors import KioskError, explain
from kiosk.support.i18n import _, ngettext
from kiosk.support.jobs import Worker

_ON_THE_WALL_SECONDS = 60


@dataclass
class _Pile:
    game_id: int
    sheets: int = 0
    # The positions in the pile, counted from 1, of the sheets on which no slip was found.
    unread: list[int] = field(default_factory=list)
    # Maps a turn number to the players whose slip was skipped because that turn is not open.
    out_of_turn: defaultdict[int, set[int]] = field(default_factory=lambda: defaultdict(set))
    turn_ids: set[int] = field(default_factory=set)
    problem: str = ""


class PileIntake:
    def __init__(
        self,
        hall: Hall,
        camera: CameraIntake,
        camera_resting: Callable[[], AbstractContextManager[None]],
    ) -> None:
        self._hall, self._camera, self._camera_resting = hall, camera, camera_resting
        self._running: _Pile | None = None
        self._last: _Pile | None = None

    def take(self, sheets: Iterator[Sheet]) -> None:
        """Reads a pile, on the scanner's thread.

        Each slip is saved before the next sheet is read.
        """
        pile = self._running = _Pile(self._hall.snapshot.game_id)
        self._announce(_("Scanning the pile…"))
        try:
            with self._camera_resting(), closing(Worker(PICTURE_LIMITS)) as reader:
                for sheet in sheets:
                    self._add(pile, _slips_on(sheet, reader, pile))
        except (KioskError, OSError) as error:
            pile.problem = explain(error)
        finally:
            self._last, self._running = pile, None
        self._announce(self.report())

    def report(self) -> str:
        """Returns a text on how the scanning of the pile went, and whose slips are missing."""
        if running := self._running:
            return f"{_('Scanning the pile…')} {running.sheets or ''}".strip()
        pile, snapshot = self._last, self._hall.snapshot
        game = snapshot.in_play
        if pile is None or game is None or pile.game_id != snapshot.game_id:
            return ""
        sentences = _sentences_on(pile)
        for turn in game.turns:
            if turn.id in pile.turn_ids and (
                players := lacking(snapshot.waiting_slips, game, turn)
            ):
                numbers = listed(players)
                sentences.append(
                    _("Turn {turn} lacks no. {numbers}.", turn=turn.number, numbers=numbers)
                )
        return " ".join(sentences)

    def _add(self, pile: _Pile, slips: list[Sighting]) -> None:
        self._camera.offer(slips)
        pile.sheets += 1
        if not slips:
            pile.unread.append(pile.sheets)
        for code in filter(None, (slip.code for slip in slips)):
            if turn := open_turn(self._hall.game, code):
                pile.turn_ids.add(turn.id)
            else:
                pile.out_of_turn[code.turn].add(code.player)
            if self._camera.status(code) is Status.LEFT_OUT:
                pile.problem = _("Too many slips wait. Judge some, and lay the pile in again.")

    def _announce(self, text: str) -> None:
        self._hall.submit(Request(Announce(text, _ON_THE_WALL_SECONDS)))


def _slips_on(sheet: Sheet, reader: Worker, pile: _Pile) -> list[Sighting]:
    """Returns the slips on a sheet. For an unreadable sheet it returns [], so scanning goes on."""
    try:
        return reader.submit(all_results, slips_on_sheet, sheet).result()
    except KioskError as error:
        pile.problem = explain(error)
        return []


def _sentences_on(pile: _Pile) -> list[str]:
    if pile.sheets == 0:
        return [pile.problem or _("There is no paper in the sheet scanner.")]
    sentences = [ngettext("{count} sheet scanned.", "{count} sheets scanned.", pile.sheets)]
    if pile.problem:
        sentences.append(pile.problem)
    if pile.unread:
        sentences.append(_("No slip was found on sheet {numbers}.", numbers=listed(pile.unread)))
    for turn, players in sorted(pile.out_of_turn.items()):
        text = _(
            "Turn {turn} is not open, so the slip of no. {numbers} was not taken.",
            turn=turn,
            numbers=listed(players),
        )
        sentences.append(text)
    return sentences
