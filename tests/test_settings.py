import re

import pytest

from kiosk.engine.rulesets import DUPLICATE
from kiosk.errors import KioskError
from kiosk.settings import Settings, load_settings
from tests.support import ROOT


def test_the_manual_shows_the_defaults(data):
    manual = (ROOT / "docs" / "settings.md").read_text()
    data.settings.write_text(re.search(r"```toml\n(.*?)```", manual, re.DOTALL)[1], "utf-16")
    assert load_settings(data.settings) == Settings()
    assert Settings().game.as_rules() == DUPLICATE


def test_settings_adjust_the_rule_set(data):
    data.settings.write_text("[game]\nrules='french'\nturns=20\nbreak_after=0\nlay_top=false")
    rules = load_settings(data.settings).game.as_rules()
    assert (rules.name, rules.turn_limit, rules.break_after, rules.lays_top) == (
        "french",
        20,
        None,
        False,
    )


@pytest.mark.parametrize(
    ("text", "sentence"),
    [
        ("[game]\nfirst_singal = 1", "did you mean game.first_signal?"),
        ("xyzzy = 1", "There is no setting xyzzy."),
        ("[game]\nfirst_signal = 200", "must come before the second"),
        ("[game]\nfirst_signal = 2.30\nsecond_signal = 3.00", "whole seconds"),
        ("[game]\nrules = 'chess'", "no rule set"),
        ("[pins]\nnext = 18", "same pin"),
        ("[pins]\nnext = 99", "The value of pins.next is wrong"),
        ("game = 3", "The value of game is wrong"),
        ("[game", "not valid TOML"),
    ],
)
def test_wrong_settings_are_named(data, text, sentence):
    data.settings.write_text(text)
    with pytest.raises(KioskError, match=re.escape(sentence)):
        load_settings(data.settings)
