"""A classic game as a GCG file."""

from collections import Counter
from collections.abc import Iterator

from kiosk.engine.board import Direction
from kiosk.engine.classic import table
from kiosk.engine.classic.plays import Kind, Play
from kiosk.engine.game import Game, Turn
from kiosk.engine.moves import Placement
from kiosk.engine.tiles import IJ, spell_out
from kiosk.settings.rule_files import changes_of


def gcg_text(game: Game) -> str:
    lines = ["#character-encoding UTF-8"]
    lines += [
        f"#player{player} player{player} {game.names.get(player, '')}".strip()
        for player in game.players
    ]
    lines += [
        f"#kiosk-rule {rule}" for rule in (f'base = "{game.rules.name}"', *changes_of(game.rules))
    ]
    lines += [f"#kiosk-day {game.day}"] if game.day else []
    totals: Counter[int] = Counter()
    for entry in _entries(game):
        if isinstance(entry, str):
            lines.append(entry)
        else:
            player, what, points = entry
            totals[player] += points
            what = what.replace(IJ, "[IJ]").replace(IJ.lower(), "[ij]")
            lines.append(f">player{player}: {what} {points:+} {totals[player]}")
    return "\n".join([*lines, ""])


def _entries(game: Game) -> Iterator[str | tuple[int, str, int]]:
    """Yields (player, action, points) for each move, and comments like "#kiosk-veto" as text."""
    for turn, play in table.played(game):
        yield from _entries_of(turn, play)
    racks = game.classic.end_racks or {}
    ending = table.end_rack_points(game)
    if ending and len(racks) > 1:
        # Write a line for each player who has tiles left, even if those tiles cost no points. A
        # program that reads the file can then tell who held which tiles.
        ending = dict.fromkeys(racks, 0) | ending
    for player, points in sorted(ending.items(), key=lambda each: -each[1]):
        # Sort the tiles, so that a rack can never be written as "(TIME)", which means a time
        # penalty.
        own = spell_out(Counter(racks.get(player, "")))
        others = spell_out(Counter("".join(racks.values())))
        yield player, f"{own} ({own or others})", points
    for player, points in game.classic.penalties.items():
        yield player, " (time)", -points


def _entries_of(turn: Turn, play: Play) -> Iterator[str | tuple[int, str, int]]:
    player, rack, placement = play.player, turn.rack, play.placement
    if placement:
        # Other programs need a rack. If it is unknown, give the tiles that were laid.
        rack = rack or spell_out(placement.tiles())
        yield player, f"{rack} {_written(placement)}", placement.score
        if play.kind is Kind.VETOED:
            yield "#kiosk-veto"
        if not turn.laid:
            yield player, f"{rack} --", -placement.score
        elif play.bonus is not None:
            yield player, " (challenge)", play.bonus
    elif play.swapped:
        yield f"#kiosk-swap {play.swapped}"
    else:
        yield player, f"{rack} -{play.exchanged_tiles or play.exchanged or ''}", 0


def _written(placement: Placement) -> str:
    move, new = placement.move, placement.new_letters()
    column, row = str(move.square)[0], str(move.square)[1:]
    place = row + column if move.direction is Direction.ACROSS else column + row
    return f"{place} {''.join(new.get(square, '.') for square in move.letters())}"
