"""Finds the highest-scoring moves, or all legal moves, of a position."""

from kiosk.engine.search.found import MoveList, ScoredMove
from kiosk.engine.search.searching import Search, why_not_compiled

__all__ = ["MoveList", "ScoredMove", "Search", "why_not_compiled"]
