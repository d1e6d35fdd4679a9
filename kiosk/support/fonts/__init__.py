"""The font Atkinson Hyperlegible Next, designed for low vision.

Its I, J, O, Q and 0 are easy to tell apart.
"""

from pathlib import Path

REGULAR = Path(__file__).with_name("AtkinsonHyperlegibleNext-Medium.ttf")
BOLD = Path(__file__).with_name("AtkinsonHyperlegibleNext-Bold.ttf")
