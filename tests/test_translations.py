from string import Formatter

import pytest
from babel.messages import pofile

from kiosk.engine.messages import message
from kiosk.support import i18n
from scripts.update_catalogues import messages_in_code


def fields(text):
    return {name for _literal, name, _format, _conversion in Formatter().parse(text) if name}


def forms(text):
    return text if isinstance(text, tuple | list) else [text]


@pytest.mark.parametrize("language", ["nl", "fy"])
def test_every_message_is_translated_with_the_same_fields(language):
    with (i18n.CATALOGUES / language / "LC_MESSAGES" / "kiosk.po").open("rb") as file:
        entries = [entry for entry in pofile.read_po(file) if entry.id]
    assert {entry.id for entry in entries} == {entry.id for entry in messages_in_code() if entry.id}
    for entry in entries:
        for english, translated in zip(forms(entry.id), forms(entry.string), strict=True):
            assert translated, english
            assert fields(translated) == fields(english), english


def test_dutch_is_the_default_and_values_stay_text(dutch):
    reason = message("Not in the word list: {words}.", words="{0}")
    refusal = message("The word cannot be laid. {reason}", reason=reason)
    assert i18n.say(refusal) == "Het woord kan niet gelegd worden. Niet in de woordenlijst: {0}."
    assert i18n.percent(80.1) == "80,10%"
