"""Stores a summary of each finished game, so that the season's figures need no replay."""

import sqlite3
from collections import Counter
from dataclasses import dataclass

from kiosk.engine.duplicate.presence import Presence, presence
from kiosk.engine.game import Game
from kiosk.engine.standings import doubtful_words
from kiosk.engine.tiles import spell_out


@dataclass(frozen=True)
class Summary:
    maximum: int = 0
    # The racks of the turns in which a word was laid. The tiles of each rack are sorted.
    racks: tuple[str, ...] = ()
    turn_limit: int | None = None
    # True if the racks and words were fixed beforehand, as when a stored game is played again.
    is_scripted: bool = False
    has_slips: bool = False
    # The number of turns that are neither cancelled nor void.
    counted_turns: int = 0
    # The words that still need a ruling. A correction after the game can introduce such words. The
    # result is provisional until they are all ruled on.
    doubtful_words: tuple[str, ...] = ()


def summary_of(game: Game) -> Summary:
    return Summary(
        game.maximum,
        tuple(spell_out(Counter(turn.rack)) for turn in game.laid_turns),
        game.rules.turn_limit,
        bool(game.script),
        bool(game.rest_of_total) or any(turn.verdicts for turn in game.counted_turns),
        len(game.counted_turns),
        tuple(doubtful_words(game)),
    )


def save_summary(db: sqlite3.Connection, game_id: int, game: Game) -> None:
    summary = summary_of(game)
    words = {"racks": " ".join(summary.racks), "doubtful_words": " ".join(summary.doubtful_words)}
    db.execute(
        "REPLACE INTO game_summaries VALUES (:game, :maximum, :racks, :turn_limit, :is_scripted,"
        " :has_slips, :counted_turns, :doubtful_words)",
        {"game": game_id, **vars(summary), **words},
    )
    db.execute("DELETE FROM partial_presence WHERE game = ?", (game_id,))
    for player in game.players:
        present = presence(game, player)
        if present.turns < summary.counted_turns:
            db.execute(
                "INSERT INTO partial_presence VALUES (?, ?, ?, ?)",
                (game_id, player, present.turns, present.maximum),
            )


def read_summaries(db: sqlite3.Connection) -> dict[int, Summary]:
    """Maps the id of each finished game to its summary."""
    rows = db.execute(
        "SELECT game, maximum, racks, turn_limit, is_scripted, has_slips, counted_turns,"
        " doubtful_words FROM game_summaries"
    )
    return {
        game: Summary(
            maximum,
            tuple(racks.split()),
            turn_limit,
            bool(is_scripted),
            bool(has_slips),
            turns,
            tuple(doubtful.split()),
        )
        for game, maximum, racks, turn_limit, is_scripted, has_slips, turns, doubtful in rows
    }


def read_partial_presence(db: sqlite3.Connection, game: int) -> dict[int, Presence]:
    """Maps each player who missed some turns to their `Presence`. Omits all other players."""
    rows = db.execute("SELECT player, turns, maximum FROM partial_presence WHERE game = ?", (game,))
    return {player: Presence(turns, maximum) for player, turns, maximum in rows}
