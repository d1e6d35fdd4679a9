"""Finds which player a line of a GCG file belongs to, even if two have the same nickname."""

import re
from collections import Counter
from collections.abc import Sequence

from kiosk.engine.classic.table import MOST_PLAYERS
from kiosk.engine.messages import quoted
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _

# Matches a field in brackets: the tiles left at the end, "(time)" or "(challenge)".
IN_BRACKETS = re.compile(r"\([^()]+\)")


class GcgPlayers:
    """Tracks the players of a GCG file. It must be given the lines in the order of the file."""

    def __init__(self) -> None:
        self.names: dict[int, str] = {}
        self._nicknames: dict[int, str] = {}
        self._totals: Counter[int] = Counter()
        self._last_to_move = 0
        self._last_to_score = 0

    def add(self, player: int, nickname: str, name: str) -> None:
        if not 1 <= player <= MOST_PLAYERS:
            raise KioskError(_("A classic game has two to four players."))
        if player in self.names:
            raise KioskError(_("This player is named twice."))
        self._nicknames[player], self.names[player] = nickname, name or nickname

    def called(self, nickname: str) -> list[int]:
        """Returns the players with this nickname. If none matches exactly, case is ignored."""
        players = sorted(self._nicknames.items())
        exact = [player for player, own in players if own == nickname]
        return exact or [player for player, own in players if own.casefold() == nickname.casefold()]

    def whose(self, nickname: str, last_field: str, points: int, total: int) -> int:
        namesakes = self.called(nickname.strip())
        if not namesakes:
            text = quoted(nickname.strip())
            raise KioskError(_("No #player line above has the nickname {text}.", text=text))
        if last_field.lower() in ("--", "(challenge)"):
            player = self._last_to_move if self._last_to_move in namesakes else namesakes[0]
        elif IN_BRACKETS.fullmatch(last_field):
            player = self._by_total(namesakes, points, total)
        else:
            later = [player for player in namesakes if player > self._last_to_move]
            player = self._last_to_move = (later or namesakes)[0]
            if points:
                self._last_to_score = player
        self._totals[player] = total
        return player

    def _by_total(self, namesakes: Sequence[int], points: int, total: int) -> int:
        """Of the players who share a nickname, picks the one whose score plus `points` is `total`.

        This is for the lines about leftover tiles and time penalties. Those lines do not follow the
        order of play, so that order cannot tell whose they are.
        """
        fitting = [player for player in namesakes if self._totals[player] + points == total]
        # If the total does not settle it, go by the sign of the points. Points gained belong to the
        # player who scored last, and so ended the game. Points lost belong to another player.
        likely = [
            player
            for player in fitting or namesakes
            if (player == self._last_to_score) == (points > 0)
        ]
        return (likely or fitting or namesakes)[0]
