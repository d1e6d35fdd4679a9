"""The wall is whole in every language."""

import gettext

import pytest
from babel.messages import pofile

from kiosk.display.wall import compose
from kiosk.support import i18n
from tests.display.samples import box_frames, hard_frames, wording

pytestmark = pytest.mark.usefixtures("dutch")


def untranslated(language, ids):
    with (i18n.CATALOGUES / language / "LC_MESSAGES" / "kiosk.po").open("rb") as file:
        catalogue = pofile.read_po(file)
    strings = {each: getattr(catalogue.get(each), "string", "") for each in ids}
    return [each for each, string in strings.items() if not (string and all(string))]


@pytest.mark.parametrize("language", ["nl", "fy"])
def test_every_message_that_a_scene_asks_for_is_translated(language, monkeypatch):
    asked, translate = set(), gettext.GNUTranslations.gettext

    def listening(catalogue, template):
        asked.add(template)
        return translate(catalogue, template)

    monkeypatch.setattr(gettext.GNUTranslations, "gettext", listening)
    for frame in (hard_frames.__wrapped__(language) | box_frames(language)).values():
        compose(frame, (1024, 768))
    assert len(asked) > 50
    assert not untranslated(language, asked - {"{name}", "{move}"})


def test_the_wall_follows_the_language_of_its_view():
    frisian, dutch = hard_frames("fy"), hard_frames("nl")
    assert "Betinktiid" in wording(frisian["thinking"])
    assert "woansdei 22" in wording(frisian["welcome"])
    assert "Bedenktijd" in wording(dutch["thinking"])


@pytest.mark.parametrize(("language", "avoided"), [("nl", "ongeldig"), ("fy", "ûnjildich")])
def test_a_void_turn_is_not_called_invalid(language, avoided):
    with (i18n.CATALOGUES / language / "LC_MESSAGES" / "kiosk.po").open("rb") as file:
        texts = [
            str(each.string) for each in pofile.read_po(file) if "void" in str(each.id).lower()
        ]
    assert texts
    assert [text for text in texts if avoided in text.lower()] == []
