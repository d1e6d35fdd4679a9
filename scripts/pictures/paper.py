"""The one-page guide for docs/, and a picture of the scan card."""

import pypdfium2
from PIL import Image

from kiosk.paper.card_pdf import card_pdf
from kiosk.paper.guide_pdf import guide_pdf
from kiosk.settings import Settings
from kiosk.support import i18n
from scripts.pictures.saving import DOCS, save_for_guides


def take_pictures() -> None:
    settings = Settings()
    i18n.use(settings.language)
    (DOCS / "avond.pdf").write_bytes(guide_pdf())
    card = pypdfium2.PdfDocument(card_pdf(settings.game.as_rules().tiles, ""))
    front, back = (side.render().to_pil() for side in card)
    both = Image.new("RGB", (2 * front.width, front.height))
    both.paste(front)
    both.paste(back, (front.width, 0))
    save_for_guides("scankaart", both)
