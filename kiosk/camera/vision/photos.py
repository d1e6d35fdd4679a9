"""Loads photos and scans from image and PDF files."""

import io
import logging
import warnings
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pypdfium2
from PIL import Image, ImageOps, ImageSequence

from kiosk.camera.sighting import LARGEST_FILE
from kiosk.camera.vision.boxes import Grey
from kiosk.support.errors import KioskError
from kiosk.support.files import read_bytes
from kiosk.support.i18n import _

MOST_PAGES = 100
# An A4 page at 600 dpi has 35 million pixels. A larger JPEG is decoded at a reduced size.
MOST_PIXELS = 40_000_000
# A picture's longest side is scaled down to this many pixels. A photo of six slips then has 5
# pixels per mm. The model needs 3.6.
_LONGEST_SIDE = 2600
_FORMATS = ("JPEG", "PNG", "TIFF", "BMP", "WEBP", "GIF", "PPM")

# Silence Pillow's warnings: damaged tags do not matter, and this module checks sizes itself.
warnings.filterwarnings("ignore", module=r"PIL\.")
logging.getLogger("PIL").setLevel(logging.CRITICAL)


def pictures_in(path: Path, name: str) -> Iterator[Grey]:
    """Each page of a file, in grey and scaled down to what the model needs."""
    content = read_bytes(path, LARGEST_FILE)
    try:
        yield from (_pdf_pages if b"%PDF-" in content[:1024] else _image_pages)(content, name)
    except Image.DecompressionBombError:
        raise _too_large(name) from None
    # Each of Pillow's decoders raises a different exception for a broken file.
    except (OSError, ValueError, SyntaxError, EOFError, TypeError, pypdfium2.PdfiumError):
        if content[4:8] == b"ftyp":
            raise KioskError(_("{file} is HEIC or a video; save it as JPEG.", file=name)) from None
        raise KioskError(
            _("{file} is damaged, or is no JPEG, PNG, TIFF or PDF.", file=name)
        ) from None


def _pdf_pages(content: bytes, name: str) -> Iterator[Grey]:
    with pypdfium2.PdfDocument(content) as document:
        _check_pages(len(document), name)
        for page in document:
            scale = _LONGEST_SIDE / max(*page.get_size(), 1)
            yield np.array(page.render(scale=scale, grayscale=True).to_pil().convert("L"))
            page.close()


def _image_pages(content: bytes, name: str) -> Iterator[Grey]:
    with Image.open(io.BytesIO(content), formats=_FORMATS) as file:
        # Only a TIFF has pages. The extra frames of a phone's JPEG are previews and depth maps.
        pages = getattr(file, "n_frames", 1) if file.format == "TIFF" else 1
        _check_pages(pages, name)
        for _number, page in zip(range(pages), ImageSequence.Iterator(file), strict=False):
            shrink = max(1, max(page.size) / 2000)
            page.draft("L", (max(1, int(page.width / shrink)), max(1, int(page.height / shrink))))
            if page.width * page.height > MOST_PIXELS:
                raise _too_large(name)
            yield _grey(page)


def _grey(page: Image.Image) -> Grey:
    if page.mode.startswith("I"):
        grey = Image.fromarray((np.asarray(page) >> 8).astype(np.uint8))
    elif page.has_transparency_data:
        see_through = page.convert("RGBA")
        grey = Image.new("L", page.size, 255)
        grey.paste(see_through.convert("L"), mask=see_through.getchannel("A"))
    else:
        grey = page.convert("L")
    grey.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE), Image.Resampling.BICUBIC)
    return np.array(ImageOps.exif_transpose(grey))


def _check_pages(count: int, name: str) -> None:
    if count > MOST_PAGES:
        raise KioskError(_("{file} has more than {limit} pages.", file=name, limit=MOST_PAGES))


def _too_large(name: str) -> KioskError:
    limit = MOST_PIXELS // 1_000_000
    return KioskError(_("{file} has more than {limit} megapixels.", file=name, limit=limit))
