"""Finding the tops, or every legal move, of a position."""

from kiosk.engine.search.found import MoveList, ScoredMove
from kiosk.engine.search.searching import Search, why_not_compiled

__all__ = ["MoveList", "ScoredMove", "Search", "why_not_compiled"]
