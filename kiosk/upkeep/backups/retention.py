"""Decides which backups are kept. It goes by their order, because a Pi's date can jump."""

from collections.abc import Hashable, Sequence

from kiosk.upkeep.backups.label import Label

NEWEST_KEPT = 10
EVENINGS_KEPT = 15
GAME_COUNTS_KEPT = 10
MARKED_KEPT = 5


def to_keep(newest_first: Sequence[Label]) -> set[int]:
    """Returns the indexes of the backups to keep.

    Those are the newest backups, and the latest few of three other kinds: the first backup after an
    evening's game, the last one before a new game, and those marked `kept`.
    """
    positions = range(len(newest_first))
    marked = [position for position in positions if newest_first[position].kept]
    return {
        *positions[:NEWEST_KEPT],
        *_end_of_each_evening(newest_first)[:EVENINGS_KEPT],
        *_last_before_each_new_game(newest_first)[:GAME_COUNTS_KEPT],
        *marked[:MARKED_KEPT],
    }


def _end_of_each_evening(newest_first: Sequence[Label]) -> list[int]:
    """Returns the index of the first backup after each finished game, ignoring imported games."""
    chosen: dict[Hashable, int] = {}
    for position, label in enumerate(newest_first):
        if label.evening:
            chosen[label.evening] = position
        elif label.evening is None:
            # A backup from the first release does not say which game had finished. Of those made on
            # the same day and with the same number of games, keep the newest.
            chosen.setdefault((label.games, label.made.date()), position)
    return list(chosen.values())


def _last_before_each_new_game(newest_first: Sequence[Label]) -> list[int]:
    """Returns the index of the last backup before each new game.

    Such a backup holds the corrections made since the previous game. Restoring it can also undo an
    import.
    """
    chosen: dict[int, int] = {}
    for position, label in enumerate(newest_first):
        chosen.setdefault(label.games, position)
    return list(chosen.values())
