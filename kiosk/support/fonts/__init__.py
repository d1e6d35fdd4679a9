"""Atkinson Hyperlegible Next, made for readers with poor sight: I, J, O, Q and 0 all differ."""

from pathlib import Path

REGULAR = Path(__file__).with_name("AtkinsonHyperlegibleNext-Medium.ttf")
BOLD = Path(__file__).with_name("AtkinsonHyperlegibleNext-Bold.ttf")
