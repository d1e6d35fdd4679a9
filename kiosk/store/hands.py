"""Stores "hands": what the camera has learnt of each player's handwriting."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple, Self

from kiosk.engine.game import Game
from kiosk.store.database import Database


class HandOwner(NamedTuple):
    """The owner of a handwriting profile. A member keeps theirs across games and player numbers."""

    game: int
    player: int
    member: int | None

    @classmethod
    def of(cls, game_id: int, game: Game, player: int) -> Self:
        # In a simulated game, anyone may have written a member's slips. Treat the player as a
        # non-member, so that the member's handwriting profile stays unchanged.
        return cls(game_id, player, None if game.simulated else game.members.get(player))


class Hands:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, who: HandOwner) -> bytes:
        """Returns the person's stored handwriting samples, or empty bytes if there are none."""
        with self._database.reading() as db:
            row = db.execute(
                "SELECT samples FROM hands WHERE member = :member"
                " OR (member IS NULL AND game = :game AND player = :player)"
                " ORDER BY member NULLS LAST",
                who._asdict(),
            ).fetchone()
        return bytes(row[0]) if row else b""

    def save(self, hands: Mapping[HandOwner, bytes]) -> None:
        """Saves these handwriting profiles. Also deletes non-members' profiles of earlier games."""
        with self._database.writing() as db:
            for who, samples in hands.items():
                db.execute("DELETE FROM hands WHERE member IS NULL AND game < ?", (who.game,))
                db.execute("REPLACE INTO hands VALUES (?, ?, ?, ?)", (*who, samples))

    def forget(self, member: int, seats: Iterable[tuple[int, int]]) -> None:
        """Deletes the handwriting profiles of a member and of each (game, player) in `seats`."""
        with self._database.writing() as db:
            db.execute(
                "DELETE FROM hands WHERE member = :member OR (game, player) IN"
                " (SELECT game, player FROM player_links WHERE member = :member)",
                {"member": member},
            )
            db.executemany("DELETE FROM hands WHERE game = ? AND player = ?", seats)
