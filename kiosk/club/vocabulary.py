"""The words that count in this club: its list, and its own rulings on top of that."""

from contextlib import closing
from dataclasses import dataclass
from datetime import date

from kiosk.club.documents import Listing
from kiosk.engine.game import PinnedList
from kiosk.engine.lexicon import Lexicon
from kiosk.store.database import Database
from kiosk.store.rulings import Ruling, Rulings
from kiosk.support.errors import KioskError
from kiosk.support.files import DataFolder
from kiosk.support.i18n import _
from kiosk.words.library import Library
from kiosk.words.lookup import spelled
from kiosk.words.options import LONGEST, SHORTEST

LONGEST_REMARK = 200


@dataclass(frozen=True)
class Vocabulary:
    pin: PinnedList
    # With the accepted words, and without the refused ones.
    lexicon: Lexicon
    rulings: dict[str, bool]

    def verdict(self, word: str) -> str:
        """What a slip with this word would get."""
        if self.rulings.get(word):
            return _("{word} is good: the club has accepted it.", word=word)
        if word in self.rulings:
            return _("{word} is not allowed: the club has refused it.", word=word)
        if word in self.lexicon:
            return _("{word} is good: it is in the list.", word=word)
        if len(word) <= self.pin.binds_up_to:
            return _("{word} is not allowed: it is not in the binding list.", word=word)
        return _("{word} is not in the list; the jury decides.", word=word)


def open_vocabulary(data: DataFolder, list_name: str) -> Vocabulary:
    word_list = Library(data).open(list_name)
    rulings = {ruling.word: ruling.accepted for ruling in club_rulings(data)}
    accepted = {word for word, is_good in rulings.items() if is_good}
    lexicon = word_list.lexicon.changed(accepted, rulings.keys() - accepted)
    return Vocabulary(word_list.pin, lexicon, rulings)


def club_rulings(data: DataFolder) -> list[Ruling]:
    if not data.store.exists():
        return []
    with closing(Database(data.store)) as database:
        return Rulings(database).all()


def rulings_listing(data: DataFolder) -> Listing:
    rows = [
        (
            ruling.word,
            _("accepted") if ruling.accepted else _("refused"),
            ruling.day,
            ruling.author,
            ruling.reason,
        )
        for ruling in club_rulings(data)
    ]
    header = (_("Word"), _("Ruling"), _("Date"), _("By"), _("Reason"))
    return Listing(_("The club's rulings"), header, rows)


def rule(data: DataFolder, text: str, *, accepted: bool, author: str, reason: str) -> Ruling:
    """For later games; one in progress keeps the rulings that it began with."""
    word = spelled(text)
    if not SHORTEST <= len(word) <= LONGEST:
        raise KioskError(_("A word has {least} to {most} letters.", least=SHORTEST, most=LONGEST))
    author, reason = " ".join(author.split()), " ".join(reason.split())
    if max(len(author), len(reason)) > LONGEST_REMARK or not (author + reason).isprintable():
        raise KioskError(
            _("A name or reason is plain text of at most {most} characters.", most=LONGEST_REMARK)
        )
    ruling = Ruling(word, accepted, author, reason, date.today())
    with closing(Database(data.store)) as database:
        Rulings(database).remember(ruling)
    return ruling


def forget_ruling(data: DataFolder, text: str) -> None:
    word = spelled(text)
    if all(ruling.word != word for ruling in club_rulings(data)):
        raise KioskError(_("The club has no ruling on {word}.", word=word))
    with closing(Database(data.store)) as database:
        Rulings(database).forget(word)
