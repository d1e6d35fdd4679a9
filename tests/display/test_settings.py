import string

import pytest
from pydantic import ValidationError

from kiosk.settings.wall import WallSettings
from kiosk.support import i18n


@pytest.mark.usefixtures("dutch")
@pytest.mark.parametrize("language", ["nl", "fy", "en"])
def test_each_language_has_a_call_word_for_every_letter(language):
    i18n.use(language)
    assert WallSettings().call_words().keys() >= set(string.ascii_uppercase)


@pytest.mark.parametrize(
    "text",
    [
        "Antwerpen, Évora,IJmuiden,",
        " Antwerpen Évora  IJmuiden\n",
        "Antwerpen;E\u0301vora\r\nIJmuiden",
    ],
)
def test_the_clubs_own_words_replace_those_of_their_letter(text):
    words = WallSettings(alphabet=text).call_words()
    assert [words[letter] for letter in "AEĲI"] == ["Antwerpen", "Évora", "IJmuiden", "India"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Antwerpen, amsterdam", "same letter"),
        ("Antwerpen, 3 Anna", "start with a letter"),
        ("A van Antwerpen", "2 to 20 letters"),
        ("A" * 21, "2 to 20 letters"),
    ],
)
def test_a_wrong_alphabet_is_refused_with_its_cause(text, cause):
    with pytest.raises(ValidationError, match=cause):
        WallSettings(alphabet=text)
