"""The club's rulings on words, and when its word list overrides them."""

from collections.abc import Iterable
from contextlib import closing
from datetime import date

from kiosk.club.documents import Listing
from kiosk.engine.game import PinnedList
from kiosk.engine.lexicon import spelling
from kiosk.store.database import Database
from kiosk.store.rulings import Ruling, Rulings
from kiosk.support.errors import KioskError
from kiosk.support.files import DataFolder
from kiosk.support.i18n import _
from kiosk.words.library import WordList
from kiosk.words.lookup import spelled
from kiosk.words.options import LONGEST, SHORTEST

LONGEST_REMARK = 200


def new_ruling(
    word: str, accepted: bool, in_use: PinnedList, day: date, author: str = "", reason: str = ""
) -> Ruling:
    return Ruling(word, accepted, author, reason, day, len(word) <= in_use.binds_up_to)


def gives_way(ruling: Ruling, word_list: WordList) -> bool:
    """Whether the word list's answer overrides this ruling."""
    if word_list.label and ruling.id in word_list.label.overruled_by_updates:
        return True
    is_binding = len(ruling.word) <= word_list.pin.binds_up_to
    return is_binding and _was_a_guess(ruling, word_list)


def _was_a_guess(ruling: Ruling, word_list: WordList) -> bool:
    """Whether the ruling was given while the club had no binding list to consult."""
    if ruling.list_was_binding is not None:
        return not ruling.list_was_binding
    # This ruling dates from store format 1, which did not record whether a list was binding. Assume
    # that the club had no binding list, unless it had imported this list by the day of the ruling.
    label = word_list.label
    return not (label and label.is_from_format_1 and label.day <= ruling.day)


def rulings_in_force(rulings: Iterable[Ruling], word_list: WordList) -> dict[str, bool]:
    """Maps each word to its ruling, leaving out the rulings that this list overrides."""
    return {each.word: each.accepted for each in rulings if not gives_way(each, word_list)}


def overruled(rulings: Iterable[Ruling], word_list: WordList) -> list[Ruling]:
    """Returns the rulings that `word_list` overrides with the opposite answer."""
    return [
        each
        for each in rulings
        if gives_way(each, word_list) and each.accepted != (each.word in word_list.lexicon)
    ]


def club_rulings(data: DataFolder) -> list[Ruling]:
    if not data.store.exists():
        return []
    with closing(Database(data.store)) as database:
        return Rulings(database).all()


def ruling_text(ruling: Ruling) -> str:
    return _("accepted") if ruling.accepted else _("refused")


def rulings_listing(rulings: Iterable[Ruling]) -> Listing:
    rows = [(each.word, ruling_text(each), each.day, each.author, each.reason) for each in rulings]
    header = (_("Word"), _("Ruling"), _("Date"), _("By"), _("Reason"))
    return Listing(_("The club's rulings"), header, rows)


def rule(
    data: DataFolder,
    in_use: PinnedList,
    text: str,
    accepted: bool,
    author: str = "",
    reason: str = "",
) -> Ruling:
    """Saves a ruling for future games. A game in progress keeps the rulings that it began with."""
    word = spelled(text)
    if not SHORTEST <= len(word) <= LONGEST:
        raise KioskError(_("A word has {least} to {most} letters.", least=SHORTEST, most=LONGEST))
    author, reason = " ".join(author.split()), " ".join(reason.split())
    if max(len(author), len(reason)) > LONGEST_REMARK or not (author + reason).isprintable():
        raise KioskError(
            _("A name or reason is plain text of at most {most} characters.", most=LONGEST_REMARK)
        )
    ruling = new_ruling(word, accepted, in_use, date.today(), author, reason)
    with closing(Database(data.store)) as database:
        Rulings(database).remember(ruling)
    return ruling


def forget_ruling(data: DataFolder, text: str) -> None:
    word = spelled(text)
    if all(spelling(ruling.word) != word for ruling in club_rulings(data)):
        raise KioskError(_("The club has no ruling on {word}.", word=word))
    with closing(Database(data.store)) as database:
        Rulings(database).forget(word)
