"""Checks a recorded duplicate or classic game, for the command `kiosk check`."""

from collections.abc import Container
from pathlib import Path

from kiosk.engine.board import Axis
from kiosk.engine.game import ANY_LENGTH, Game, PinnedList
from kiosk.engine.rules import Rules
from kiosk.engine.standings import doubtful_words
from kiosk.exchange import gcg_reading
from kiosk.exchange.game_record import read_record
from kiosk.exchange.game_replay import replay_record
from kiosk.exchange.gcg_replay import GcgReplay
from kiosk.exchange.replaying import Replay
from kiosk.support.errors import KioskError
from kiosk.support.files import read_bytes
from kiosk.support.i18n import _
from kiosk.tables.table import TableFile

ANY_LIST = PinnedList("any", "", ANY_LENGTH)


class AnyWord:
    """A word list that contains every word. It is used for `ANY_LIST`."""

    def __contains__(self, word: object) -> bool:
        return True


def check_files(
    game: Path,
    slips: Path | None,
    rules: Rules | None,
    pin: PinnedList,
    words: Container[str],
    *,
    is_chosen: bool = False,
    axis: Axis = Axis.COLUMNS,
) -> Replay:
    """Replays and checks a game's files.

    If the user named a word list, pass `is_chosen=True`: that list then decides which words are
    valid. Otherwise the `listed` and `unlisted` columns of the files decide, where they are filled
    in.
    """
    if game.suffix.lower() == gcg_reading.SUFFIX:
        if slips:
            raise KioskError(_("A classic game has no slips."))
        gcg = gcg_reading.read_gcg(game, read_bytes(game, gcg_reading.LARGEST_GCG), rules)
        replayed = GcgReplay(gcg, pin, words)
        # In a classic game, even an invalid word counts if nobody challenges it. So report unlisted
        # words only if the user asked for that by naming a word list.
        if is_chosen:
            replayed.objections += _unlisted(replayed.game)
        return replayed
    record = read_record(
        TableFile.read(game), TableFile.read(slips) if slips else None, rules, axis
    )
    if is_chosen:
        record.listed.clear()
    checked = replay_record(record, pin, words)
    if doubtful := ", ".join(doubtful_words(checked.game)):
        sentence = _("Counted as zero until the jury rules: {words}.", words=doubtful)
        checked.objections.append(sentence)
    return checked


def _unlisted(game: Game) -> list[str]:
    laid = (word for turn in game.turns if turn.laid for word in turn.laid.placement.words)
    return [
        _("{word} is not in the word list.", word=word)
        for word in dict.fromkeys(laid)
        if not game.listed[word]
    ]
