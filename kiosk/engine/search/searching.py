"""The search that callers use. It runs the C extension if it can, and plain Python otherwise."""

from collections.abc import Mapping
from copy import copy

from kiosk.engine.board import Board
from kiosk.engine.lexicon import Lexicon, spelling
from kiosk.engine.messages import Message, message
from kiosk.engine.rules import Rules
from kiosk.engine.search import compiled
from kiosk.engine.search.found import MoveList, ScoredMove
from kiosk.engine.search.limits import core_can_take
from kiosk.engine.search.reference import ReferenceSearch
from kiosk.engine.vocabulary import Vocabulary


def why_not_compiled(rules: Rules) -> Message | None:
    """Returns why the C extension cannot be used with these rules, or None if it can."""
    if not compiled.IS_BUILT:
        return message(
            "The compiled search is not installed, so the slow one in plain Python runs. "
            "Install a C compiler and Python's headers, then install the kiosk again."
        )
    if not core_can_take(rules):
        return message(
            "The rule set {name} is too large for the compiled search, so the slow one in plain "
            "Python runs.",
            name=rules.name,
        )
    return None


class Search:
    """Finds the legal moves under one word list and rule set. It is thread-safe.

    Each way to put tiles on the board is listed once. The same word with its blank on another
    square is a different move. A single tile that forms words in both directions is listed as
    across. On an empty board, only the moves across are listed. A board or rack that does not fit
    the rule set raises ValueError.

    >>> from kiosk.engine.rulesets import DUPLICATE
    >>> search = Search.of(Lexicon.of(["KAT", "TAK"]), DUPLICATE).with_rulings({"TAK": False})
    >>> [str(top.move) for top in search.tops(Board.empty(15), "AKT")]
    ['KAT F8 H', 'KAT G8 H', 'KAT H8 H']
    """

    def __init__(self, lexicon: Lexicon, rules: Rules, index: compiled.Index | None) -> None:
        """Uses the C extension if an `index` of the words is given, and plain Python otherwise."""
        self.rules = rules
        self._lexicon, self._index = lexicon, index
        self._finder = self._finder_with({})

    @classmethod
    def of(cls, lexicon: Lexicon, rules: Rules) -> "Search":
        """Returns the fastest search available.

        Each call builds a new index. Use `words.index_cache` to reuse an index.
        """
        index = None if why_not_compiled(rules) else compiled.build_index(lexicon, rules)
        return cls(lexicon, rules, index)

    @property
    def is_compiled(self) -> bool:
        return self._index is not None

    def with_rulings(self, rulings: Mapping[str, bool]) -> "Search":
        """Returns a copy of this search that applies `rulings` instead of any earlier rulings."""
        ruled = copy(self)
        ruled._finder = self._finder_with(rulings)
        return ruled

    def tops(self, board: Board, rack: str) -> list[ScoredMove]:
        """All the moves that share the highest score, in reading order."""
        return self._finder.tops(board, rack)

    def moves(self, board: Board, rack: str) -> MoveList:
        return self._finder.moves(board, rack)

    def _finder_with(
        self, rulings: Mapping[str, bool]
    ) -> compiled.CompiledSearch | ReferenceSearch:
        by_word = {spelling(word): good for word, good in rulings.items()}
        is_listed = Vocabulary(self._lexicon, self.rules.tiles, 0, {}).is_listed
        changes = {word: good for word, good in by_word.items() if good != is_listed(word)}
        accepted = Lexicon.of(word for word, good in changes.items() if good)
        refused = Lexicon.of(word for word, good in changes.items() if not good)
        if self._index is None:
            return ReferenceSearch(self._lexicon, self.rules, accepted, refused)
        return compiled.CompiledSearch(self._index, self.rules, accepted, refused)
