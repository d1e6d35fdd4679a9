"""Produces the blank forms for an evening, with the club's names and rules on them.

Each function imports its PDF module only when it runs. `publishing` explains why.
"""

from collections.abc import Callable, Mapping, Sequence

from kiosk.club.documents import Document
from kiosk.club.records import Records
from kiosk.club.score_sheets import blank_sheet
from kiosk.engine.game import HIGHEST_PLAYER_NUMBER
from kiosk.slips.batch import numbers_in, slip_codes
from kiosk.slips.code import SlipCode
from kiosk.store.members import Status
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _

SLIP_STYLES = ("compact", "camera")
MOST_SHEETS = 1000

# The number of turns to print slips and score sheets for, if the rules set no turn limit. In
# practice the tiles run out sooner.
_TURNS_WITHOUT_LIMIT = 28


def turns_on_paper(records: Records) -> int:
    return records.settings.game.as_rules().turn_limit or _TURNS_WITHOUT_LIMIT


def slips(records: Records, players: str, turns: str, style: str, with_names: bool) -> bytes:
    return slips_printer(style)(slip_codes(players, turns), _names(records) if with_names else None)


def slips_printer(style: str) -> Callable[[Sequence[SlipCode], Mapping[int, str] | None], bytes]:
    from kiosk.paper.camera_slips_pdf import camera_slips_pdf
    from kiosk.paper.slips_pdf import slips_pdf

    return camera_slips_pdf if style == "camera" else slips_pdf


def blank_sheets(records: Records, players: str, with_names: bool = True) -> bytes:
    """Returns a PDF with a blank score sheet for each number in `players`.

    If `players` is empty, the PDF has one sheet without a number.
    """
    from kiosk.paper.score_sheet_pdf import score_sheets_pdf

    numbers = numbers_in(players, HIGHEST_PLAYER_NUMBER) if players.strip() else []
    if len(numbers) > MOST_SHEETS:
        raise KioskError(_("One PDF holds at most {limit} score sheets.", limit=MOST_SHEETS))
    turns, names = turns_on_paper(records), _names(records) if with_names else {}
    sheets = [blank_sheet(turns, number, names.get(number, "")) for number in numbers]
    about = Document(_("Score sheets"), "", records.settings.club.name, [])
    return score_sheets_pdf(sheets or [blank_sheet(turns)], about)


def card(records: Records) -> bytes:
    from kiosk.paper.card_pdf import card_pdf

    return card_pdf(records.settings.game.as_rules().tiles, records.settings.club.name)


def guide(records: Records) -> bytes:
    from kiosk.paper.guide_pdf import guide_pdf

    return guide_pdf(records.settings.club.name)


def two_letters(records: Records) -> bytes:
    from kiosk.paper.two_letter_pdf import two_letter_pdf

    return two_letter_pdf(records.data, records.settings)


def _names(records: Records) -> dict[int, str]:
    members = records.register.named()
    return {member.number: member.name for member in members if member.status is not Status.FORMER}
