"""The fonts of the wall, the paper and the pages.

The kiosk's own font is Atkinson Hyperlegible Next, designed for low vision. Its I, J, O, Q and 0
are easy to tell apart. It has only Latin letters, so names in other scripts need other fonts.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

_HERE = Path(__file__).parent
REGULAR = _HERE / "AtkinsonHyperlegibleNext-Medium.ttf"
BOLD = _HERE / "AtkinsonHyperlegibleNext-Bold.ttf"
# For Chinese, Japanese and Korean. It comes from the system package fonts-wqy-microhei.
EAST_ASIAN = Path("/usr/share/fonts/truetype/wqy/wqy-microhei.ttc")

# DejaVu Sans has Greek, Cyrillic, Vietnamese, Arabic and Hebrew, among others.
_DEJAVU, _DEJAVU_BOLD = _HERE / "DejaVuSans.ttf", _HERE / "DejaVuSans-Bold.ttf"
# Shrinks DejaVu so that its capitals are as high as Atkinson's. At font size 1, they are 0.729 and
# 0.668 high.
_DEJAVU_SCALE = 0.668 / 0.729


class Font(NamedTuple):
    path: Path
    # Multiply a font size by this to get letters as high as those of the kiosk's own font.
    scale: float = 1


@cache
def in_order_of_preference(bold: bool) -> tuple[Font, ...]:
    return (
        Font(BOLD if bold else REGULAR),
        Font(_DEJAVU_BOLD if bold else _DEJAVU, _DEJAVU_SCALE),
        *([Font(EAST_ASIAN)] if EAST_ASIAN.exists() else []),
    )
