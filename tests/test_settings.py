import re

import pytest

from kiosk.cli.settings import with_words
from kiosk.engine.rulesets import DUPLICATE
from kiosk.settings import Settings, load_settings
from kiosk.settings.saving import LiveSettings, change_settings, drop_wrong_settings
from kiosk.settings.section import fields_by_key
from kiosk.support.errors import KioskError
from tests.support import ROOT


def test_the_manual_shows_the_defaults(data):
    manual = (ROOT / "docs" / "settings.md").read_text()
    data.settings.write_text(re.search(r"```toml\n(.*?)```", manual, re.DOTALL)[1], "utf-16")
    assert load_settings(data.settings) == Settings()
    named = re.findall(r"^(?:# )?(\w+) = ", manual, re.MULTILINE)
    assert sorted(named) == sorted(key.rpartition(".")[2] for key in fields_by_key(Settings))
    assert Settings().game.as_rules() == DUPLICATE


def test_settings_adjust_the_rule_set(data):
    data.settings.write_text("[game]\nrules='french'\nturns=20\nbreak_after=0\nlays_top=false")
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
        ("first_signal = 100", "did you mean game.first_signal?"),
        ("[Game]\nturns = 3", "did you mean game?"),
        ("[pins]\nnext = 12\n[devices]\nlamps = true", "same pin, GPIO 12"),
        ("[pins]\nbuzzer = 4", "sounds while the Pi starts"),
        ("[game]\nfirst_signal = 00:02:30", "give a number"),
        ("[game]\nfirst_signal = nan", "game.first_signal is wrong"),
        ("language = 'de'", "choose from 'nl', 'fy', 'en'"),
        pytest.param("n." * 150 + "name = 1", "There is no", id="a key of 150 levels"),
        ("[game", "Line 1 is not valid TOML"),
        ("[game]\nturns = \n[club]", "Line 2 is not valid TOML"),
    ],
)
def test_wrong_settings_are_named(data, text, sentence):
    data.settings.write_text(text)
    with pytest.raises(KioskError, match=re.escape(sentence)):
        load_settings(data.settings)
    drop_wrong_settings(data)
    assert load_settings(data.settings).game == Settings().game


def test_a_change_keeps_the_comments_of_a_file_from_notepad(data):
    text = "# Café De Zwaan\n[game]\nturns = 20  # we close at eleven\nbreak_after = 8\n"
    data.settings.write_text(text, "utf-16", newline="\r\n")
    change_settings(data.settings, {"game.turns": 18, "game.break_after": None, "language": "fy"})
    saved = data.settings.read_text("utf-8")
    assert all(part in saved for part in ("# Café De Zwaan", "turns = 18  # we close at eleven"))
    assert load_settings(data.settings).model_dump(exclude_unset=True) == {
        "language": "fy",
        "game": {"turns": 18},
    }


@pytest.mark.parametrize(
    "changes",
    [{"game.first_signal": 999}, {"game.words": "absent"}, {"club.name": "Ons", "gaem.turns": 1}],
)
def test_a_wrong_change_saves_nothing(data, changes):
    live = LiveSettings(data, Settings())
    with pytest.raises(KioskError):
        live.change(changes)
    assert (live.current, data.settings.exists()) == (Settings(), False)


def test_what_the_kiosk_was_started_with_holds_until_that_key_is_changed(data):
    live, seen = LiveSettings(data, with_words(Settings(), "list.txt")), []
    live.follow(lambda settings: seen.append((settings.game.words, settings.game.turns)))
    live.change({"game.turns": 5})
    live.reread()
    live.change({"game.words": "default"})
    assert seen == [("list.txt", None), ("list.txt", 5), ("default", 5)]
