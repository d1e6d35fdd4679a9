"""The headers of the turns in a club's results table, which may take two lines.

Either line may hold the turns' numbers. A cell that spans several columns is written only in the
first of them. Both of these headers give the columns ``1``, ``2``, ``Cum 1`` and ``Cum 2``::

    Nr  Naam  1         2             Nr  Naam  Punten     Cum
              Ptn  Cum  Ptn  Cum                1     2    1    2
"""

import re
from collections.abc import Container, Sequence
from itertools import pairwise, zip_longest

from kiosk.tables.columns import plain

# Matches turn headers such as "7", "B7", "Beurt 7", "7e beurt" and "7.0". The turn number, here
# "7", becomes the column's name.
TURN_HEADER = re.compile(
    r"(?:(?:beurt|turn|ronde|round|zet|coup|ptn|[btrzc])[ ._#-]*(?:nr\.? ?)?)?"
    r"0*([1-9][0-9]{0,2})(?:[.,]0*|(?:e|de|ste)(?: beurt)?)?:?",
    re.IGNORECASE,
)
_RUNNING = r"cum|tussenstand|subtota|running"
# Matches the headers of running totals, such as "Cum 7", "CUM7" and "Beurt 7 (cum)".
RUNNING_TOTAL_HEADER = re.compile(
    rf"(?=.*\b(?:{_RUNNING}))\D*0*([1-9][0-9]{{0,2}})(?:[.,]0+)?\D*", re.IGNORECASE
)
_POINTS = frozenset({"ptn", "pt", "p", "pnt", "punten", "pts", "points", "score"})

Line = Sequence[str]


def with_header_joined(lines: Sequence[Line], of_players: Container[str]) -> list[Line]:
    """Merges a header that takes two lines into one line.

    The merged header replaces the lower line, and the upper line becomes empty. `of_players` holds
    the headers that a column of player numbers or names may have.
    """
    pairs = (list(zip_longest(*pair, fillvalue="")) for pair in pairwise(lines))
    headers = [_joined(columns, of_players) for columns in pairs]
    for index, (header, following) in enumerate(pairwise([*headers, None])):
        # A title and the line below it can look like a header too. So if two overlapping pairs of
        # lines both look like a header, take the lower pair.
        if header and not following:
            return [*lines[:index], [], header, *lines[index + 2 :]]
    return list(lines)


def _joined(columns: list[tuple[str, str]], of_players: Container[str]) -> list[str] | None:
    upper, lower = [above for above, _ in columns], [below for _, below in columns]
    # Find the headers of the players' columns, such as "Naam", in each of the two lines. Collect
    # the cells directly below or above those headers.
    under_names = [below for above, below in columns if plain(above) in of_players]
    over_names = [above for above, below in columns if plain(below) in of_players]
    if not (under_names or over_names):
        return None
    # The two lines are no header if one of them is a player's row. That is the case if "Naam" or
    # "Nr" has an ordinary value below it, or a number above it.
    if any(cell and plain(cell) not in of_players for cell in under_names):
        return None
    if any(map(str.isdecimal, over_names)):
        return None
    if _counts_turns(lower):
        return _with_turns_below(columns, has_title=not under_names)
    if _counts_turns(upper) and (over_names or any(map(_says_what_it_holds, lower))):
        return _with_turns_above(columns)
    return None


def _with_turns_below(columns: list[tuple[str, str]], has_title: bool) -> list[str]:
    header: list[str] = []
    # The label above the current group of turn columns, such as "Punten" or "Cum". It is None
    # before the first turn column.
    spanning = None
    for above, below in columns:
        if TURN_HEADER.fullmatch(below):
            spanning = above or spanning or ""
            header.append(f"Cum {below}" if _is_running(spanning) else below)
        elif spanning is None and has_title:
            # The cell above is part of a title, such as "Uitslag", so ignore it.
            header.append(below)
        else:
            header.append(below or above)
    return header


def _with_turns_above(columns: list[tuple[str, str]]) -> list[str]:
    header = [below or above for above, below in columns]
    starts = [at for at, (above, _) in enumerate(columns) if TURN_HEADER.fullmatch(above)]
    width = starts[1] - starts[0]
    for start in starts:
        turn, span = columns[start][0], header[start : start + width]
        labelled = [_labelled(turn, label) for label in span]
        header[start : start + width] = labelled if any(labelled) else [turn, *labelled[1:]]
    return header


def _labelled(turn: str, label: str) -> str:
    if _is_running(label):
        return f"Cum {turn}"
    return turn if plain(label) in _POINTS else ""


def _counts_turns(line: Line) -> bool:
    numbers = [found[1] for found in map(TURN_HEADER.fullmatch, line) if found]
    return numbers[:2] == ["1", "2"]


def _says_what_it_holds(cell: str) -> bool:
    return plain(cell) in _POINTS or _is_running(cell)


def _is_running(label: str) -> bool:
    return bool(re.search(rf"\b(?:{_RUNNING})", label, re.IGNORECASE))
