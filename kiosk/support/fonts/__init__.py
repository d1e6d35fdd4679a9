"""The font Atkinson Hyperlegible Next, made for poor sight: I, J, O, Q and 0 all look different."""

from pathlib import Path

REGULAR = Path(__file__).with_name("AtkinsonHyperlegibleNext-Medium.ttf")
BOLD = Path(__file__).with_name("AtkinsonHyperlegibleNext-Bold.ttf")
