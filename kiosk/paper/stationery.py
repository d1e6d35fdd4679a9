"""The blank paper for an evening, with the club's own names and rules on it.

As in `publishing`, each writer is imported only by the process that runs it.
"""

from kiosk.club.documents import Document
from kiosk.club.members import Status
from kiosk.club.office import Office
from kiosk.club.score_sheets import blank_sheet
from kiosk.engine.game import HIGHEST_PLAYER_NUMBER
from kiosk.slips.batch import numbers_in, slip_codes
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _

SLIP_STYLES = ("compact", "camera")
MOST_SHEETS = 1000

# A game without a turn limit is over well before this.
_TURNS_WITHOUT_LIMIT = 28


def turns_on_paper(office: Office) -> int:
    return office.settings.game.as_rules().turn_limit or _TURNS_WITHOUT_LIMIT


def slips(office: Office, players: str, turns: str, style: str, with_names: bool) -> bytes:
    from kiosk.paper.camera_slips_pdf import camera_slips_pdf
    from kiosk.paper.slips_pdf import slips_pdf

    printer = camera_slips_pdf if style == "camera" else slips_pdf
    return printer(slip_codes(players, turns), _names(office) if with_names else None)


def blank_sheets(office: Office, players: str) -> bytes:
    """One for each of these numbers; without any, one that names nobody."""
    from kiosk.paper.score_sheet_pdf import score_sheets_pdf

    numbers = numbers_in(players, HIGHEST_PLAYER_NUMBER) if players.strip() else []
    if len(numbers) > MOST_SHEETS:
        raise KioskError(_("One PDF holds at most {limit} score sheets.", limit=MOST_SHEETS))
    turns, names = turns_on_paper(office), _names(office)
    sheets = [blank_sheet(turns, number, names.get(number, "")) for number in numbers]
    about = Document(_("Score sheets"), "", office.settings.club.name, [])
    return score_sheets_pdf(sheets or [blank_sheet(turns)], about)


def card(office: Office) -> bytes:
    from kiosk.paper.card_pdf import card_pdf

    return card_pdf(office.settings.game.as_rules().tiles, office.settings.club.name)


def guide(office: Office) -> bytes:
    from kiosk.paper.guide_pdf import guide_pdf

    return guide_pdf(office.settings.club.name)


def two_letters(office: Office) -> bytes:
    from kiosk.paper.two_letter_pdf import two_letter_pdf

    return two_letter_pdf(office.data, office.settings.game.words, office.settings.club.name)


def _names(office: Office) -> dict[int, str]:
    members = office.register.named()
    return {member.number: member.name for member in members if member.status is not Status.FORMER}
