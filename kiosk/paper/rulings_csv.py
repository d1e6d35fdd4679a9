"""The club's rulings, for a spreadsheet."""

from kiosk.club.documents import Document
from kiosk.club.rulings import club_rulings, rulings_listing
from kiosk.paper.document_csv import document_csv
from kiosk.support.files import DataFolder


def rulings_csv(data: DataFolder) -> bytes:
    listing = rulings_listing(club_rulings(data))
    return document_csv(Document(listing.title, "", "", [listing]))
