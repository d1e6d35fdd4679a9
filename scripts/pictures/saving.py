"""Saves pictures as small PNG files, in docs/ or with the guides."""

import io
from dataclasses import replace
from pathlib import Path

from PIL import Image

from kiosk import guides
from kiosk.display.wall import picture
from kiosk.views.wall import WallView

DOCS = Path(__file__).parents[2] / "docs"

_WALL_IN_A_GUIDE = (1024, 576)
_WALL_ON_A_SHEET = (640, 360)
_PER_ROW = 3
_GUTTER = 10


def opened(png: bytes) -> Image.Image:
    return Image.open(io.BytesIO(png))


def with_usual_address(view: WallView) -> WallView:
    """Shows an installed kiosk's address. The real one has a port that differs with each run."""
    return replace(view, welcome=replace(view.welcome, addresses=("http://scrabble.local/",)))


def save(image: Image.Image, path: Path) -> None:
    """Saves with a palette, which makes the file about three times smaller."""
    few_colours = image.convert("RGB").quantize(256, Image.Quantize.MAXCOVERAGE)
    few_colours.save(path, optimize=True)


def save_for_guides(name: str, image: Image.Image) -> None:
    save(image, guides.PICTURES / f"{name}.png")


def save_wall_for_guides(name: str, view: WallView) -> None:
    save_for_guides(name, opened(picture(view, _WALL_IN_A_GUIDE)))


def save_sheet(walls: list[bytes], path: Path) -> None:
    """Saves pictures of the wall side by side, three in a row."""
    step_x, step_y = (side + _GUTTER for side in _WALL_ON_A_SHEET)
    rows = -(-len(walls) // _PER_ROW)
    sheet = Image.new("RGB", (_PER_ROW * step_x - _GUTTER, rows * step_y - _GUTTER), "white")
    for index, png in enumerate(walls):
        row, column = divmod(index, _PER_ROW)
        sheet.paste(opened(png).resize(_WALL_ON_A_SHEET), (column * step_x, row * step_y))
    save(sheet, path)
