"""The stored games of duplicate and their results, read from the log without a replay.

Nothing is copied out of the log, so an after-check shows everywhere as soon as it is saved.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from kiosk.club.members import short_text
from kiosk.engine.duplicate.tallies import Tally
from kiosk.engine.events import GameFinished
from kiosk.engine.standings import Standing
from kiosk.store.codec import decode
from kiosk.store.database import Database
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _

EARLIEST_YEAR, LATEST_YEAR = 1975, 2199

_GAMES = """
SELECT id, coalesce(label.day, games.day) AS played, coalesce(title, ''), simulated, imported,
    result IS NOT NULL, coalesce(counts, NOT simulated), json_extract(body, '$.first_drawer')
FROM games
JOIN events ON sequence = (SELECT min(sequence) FROM events WHERE game = games.id)
LEFT JOIN game_labels AS label ON label.game = id
WHERE kind = 'GameStarted' AND NOT (classic OR discarded) AND {condition}
ORDER BY played, id
"""


@dataclass(frozen=True)
class Entry:
    """A game in the catalogue."""

    id: int
    day: date | None
    title: str
    simulated: bool
    imported: bool
    finished: bool
    # For the season. A simulated game does only if someone has said so.
    counts: bool
    first_drawer: int | None

    @property
    def name(self) -> str:
        return self.title or _("Game {number}", number=self.id)

    @property
    def remarks(self) -> list[str]:
        marks = {
            _("in play"): not self.finished,
            _("simulated"): self.simulated,
            _("imported"): self.imported,
            _("not counted"): not (self.counts and self.day),
        }
        return [remark for remark, applies in marks.items() if applies]


@dataclass(frozen=True)
class Score:
    standing: Standing
    tally: Tally
    member: int | None
    # As it was entered that evening.
    name: str
    # The secretary has said who this was, or that it was no member.
    is_linked: bool

    @property
    def has_played(self) -> bool:
        """Someone who was ticked as present, but handed in no slip, has not."""
        return bool(self.standing.total or self.tally.zeros)


@dataclass(frozen=True)
class Result:
    entry: Entry
    maximum: int
    # Best first.
    scores: list[Score]
    opened_with_full_rack: bool

    @property
    def strangers(self) -> list[Score]:
        """Those of whom nobody has said yet whether they are members."""
        return [
            each for each in self.scores if each.has_played and not (each.member or each.is_linked)
        ]


class Catalogue:
    def __init__(self, database: Database) -> None:
        self._database = database

    def entries(self) -> list[Entry]:
        """The oldest first."""
        return self._select("TRUE")

    def entry(self, game: int) -> Entry:
        for entry in self._select("id = ?", game):
            return entry
        raise KioskError(_("There is no game of duplicate {number}.", number=game))

    def with_maximum(self, points: int) -> list[Entry]:
        maximum = "SELECT json_extract(body, '$.maximum') FROM events WHERE sequence = result"
        return self._select(f"({maximum}) = ?", points)

    def result(self, entry: Entry) -> Result:
        with self._database.reading() as db:
            row = db.execute(
                "SELECT kind, body FROM games JOIN events ON sequence = result WHERE id = ?",
                (entry.id,),
            ).fetchone()
            finished = decode(*row) if row else None
            names = dict(
                db.execute(
                    "SELECT json_extract(body, '$.player'), json_extract(body, '$.name')"
                    " FROM events WHERE game = ? AND kind = 'PlayerEntered' ORDER BY sequence",
                    (entry.id,),
                )
            )
            links = dict(
                db.execute("SELECT player, member FROM player_links WHERE game = ?", (entry.id,))
            )
        if not isinstance(finished, GameFinished):
            raise KioskError(_("Game {number} is not finished yet.", number=entry.id))
        tallies = {tally.player: tally for tally in finished.tallies}
        scores = []
        for standing in finished.standings:
            tally = tallies[standing.player]
            member = links.get(tally.player, tally.member)
            # A member who was entered by mistake lends the player no name either.
            name = names.get(tally.player, "") if tally.member in (None, member) else ""
            scores.append(Score(standing, tally, member, name, tally.player in links))
        return Result(entry, finished.maximum, scores, finished.opened_with_full_rack)

    def label(self, game: int, day: date | None, title: str, counts: bool) -> None:
        self.entry(game)
        with self._database.writing() as db:
            db.execute(
                "REPLACE INTO game_labels VALUES (?, ?, ?, ?)",
                (game, day and checked_day(day).isoformat(), short_text(title), counts),
            )

    def link(self, game: int, links: Iterable[tuple[int, int | None]]) -> None:
        """Say which member each of these players was, or that it was none."""
        with self._database.writing() as db:
            db.executemany(
                "REPLACE INTO player_links VALUES (?, ?, ?)", [(game, *link) for link in links]
            )
            players: dict[int | None, int] = {}
            for score in self.result(self.entry(game)).scores:
                player = score.standing.player
                if score.member and (other := players.setdefault(score.member, player)) != player:
                    raise KioskError(
                        _(
                            "Players {first} and {second} cannot be the same member.",
                            first=min(other, player),
                            second=max(other, player),
                        )
                    )

    def _select(self, condition: str, *values: object) -> list[Entry]:
        with self._database.reading() as db:
            rows = db.execute(_GAMES.format(condition=condition), values).fetchall()
            return [
                Entry(
                    game,
                    _plausible_day(day),
                    title,
                    bool(simulated),
                    bool(imported),
                    bool(finished),
                    bool(counts),
                    drawer,
                )
                for game, day, title, simulated, imported, finished, counts, drawer in rows
            ]


def _plausible_day(text: str | None) -> date | None:
    """A Pi that has never been told the time begins in 1970."""
    day = date.fromisoformat(text) if text else None
    return day if day and EARLIEST_YEAR <= day.year <= LATEST_YEAR else None


def checked_day(day: date) -> date:
    if not EARLIEST_YEAR <= day.year <= LATEST_YEAR:
        raise KioskError(_("No game was played in the year {year}.", year=day.year))
    return day
