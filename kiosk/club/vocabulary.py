"""Looks up words between games, using the club's word list and its rulings."""

from dataclasses import dataclass
from functools import cached_property

from kiosk.club.rulings import club_rulings, rulings_in_force
from kiosk.engine.lexicon import Lexicon, spelling
from kiosk.engine.vocabulary import Vocabulary, WordStatus
from kiosk.settings import Settings
from kiosk.support.files import DataFolder
from kiosk.support.i18n import _
from kiosk.words.hints import hint_for
from kiosk.words.library import Library, WordList


@dataclass(frozen=True)
class Answer:
    """The result of looking up a word: how it would be judged in the next game."""

    word: str
    status: WordStatus
    text: str
    # A hint for the jury about an unlisted word, such as what it is derived from.
    hint: str = ""

    @property
    def is_good(self) -> bool:
        return self.status is WordStatus.GOOD


class ClubVocabulary:
    def __init__(self, data: DataFolder, settings: Settings, list_name: str | None = None) -> None:
        """Opens the list named `list_name`, or by default the list that the club plays with."""
        self.word_list: WordList = Library(data).open(list_name or settings.game.words)
        self._vocabulary = Vocabulary.of(
            self.word_list.lexicon,
            settings.game.as_rules().tiles,
            self.word_list.pin.binds_up_to,
            rulings_in_force(club_rulings(data), self.word_list),
        )

    @cached_property
    def good_words(self) -> Lexicon:
        """Returns the word list with the rulings applied, for anagrams and patterns."""
        ruled = {spelling(word) for word in self._vocabulary.rulings}
        accepted = set(filter(self._vocabulary.is_good, ruled))
        return self.word_list.lexicon.changed(accepted, ruled - accepted)

    def answer(self, word: str) -> Answer:
        status = self._vocabulary.status(word)
        hint = hint_for(word) if status is WordStatus.DOUBTFUL else None
        return Answer(word, status, self._sentence(word, status), hint.text if hint else "")

    def _sentence(self, word: str, status: WordStatus) -> str:
        match status:
            case WordStatus.GOOD if word in self._vocabulary.rulings:
                return _("{word} is good: the club has accepted it.", word=word)
            case WordStatus.GOOD:
                return _("{word} is good: it is in the list.", word=word)
            case WordStatus.REFUSED:
                return _("{word} is not allowed: the club has refused it.", word=word)
            case WordStatus.UNLISTED:
                return _("{word} is not allowed: it is not in the binding list.", word=word)
            case WordStatus.DOUBTFUL:
                return _("{word} is not in the list; the jury decides.", word=word)
