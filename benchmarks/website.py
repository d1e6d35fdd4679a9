"""A season's website: python -m benchmarks.website [--games 45] [--players 30]

Builds the zip of a simulated season in a job with the console's limits. Then it measures the replay
of games with a blank, or with both blanks, in every rack.
"""

import argparse
import io
import resource
import statistics
import sys
import tempfile
import zipfile
from dataclasses import replace
from pathlib import Path
from random import Random

from benchmarks.club_history import add_games, add_members
from kiosk.club.records import Records, open_records, with_records
from kiosk.engine import commands, events
from kiosk.engine.apply import apply_all, replay
from kiosk.engine.decide import decide
from kiosk.engine.drawing import draw_rack
from kiosk.engine.game import Game, Phase
from kiosk.engine.judging import Slip
from kiosk.engine.laying import lay
from kiosk.engine.moves import Move
from kiosk.engine.rulesets import DUPLICATE
from kiosk.engine.search import Search
from kiosk.engine.tiles import BLANK
from kiosk.paper.website import website, website_zip
from kiosk.settings import Settings
from kiosk.store.log import EventLog
from kiosk.support.files import DataFolder
from kiosk.support.jobs import JobRunner, Limits
from kiosk.words.index_cache import open_search
from kiosk.words.library import Library

LARGEST_REPLAY_BYTES = 1_000_000
# A tenth of the job's limit, since a Raspberry Pi is several times slower.
LONGEST_SECONDS = Limits().seconds / 10


def measure_season(games: int, players: int) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        data = DataFolder(Path(folder))
        with open_records(data, Settings()) as records:
            add_members(records, players)
            add_games(records, games)
        asked = (None, "names")
        content = JobRunner().run(with_records, data, Settings(), website_zip, asked, {})
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    seconds, megabytes = usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024
    sizes = {
        each.filename: each.file_size for each in zipfile.ZipFile(io.BytesIO(content)).filelist
    }
    replays = [size for name, size in sizes.items() if name.startswith("replay-")]
    own = [size for name, size in sizes.items() if "-game-" in name]
    print(f"{games} games of {players} members")
    print(f"  {seconds:.0f} s of processor time, {megabytes:.0f} MB of memory")
    print(
        f"  {len(sizes)} files, {sum(sizes.values()) / 1e6:.0f} MB; zip {len(content) / 1e6:.0f} MB"
    )
    print(f"  a member's game: median {statistics.median(own) / 1e3:.0f} kB")
    median, largest = statistics.median(replays), max(replays)
    print(f"  a replay: median {median / 1e3:.0f} kB, largest {largest / 1e3:.0f} kB")
    return bool(seconds < LONGEST_SECONDS and largest < LARGEST_REPLAY_BYTES)


def measure_replay(blanks: int) -> bool:
    with (
        tempfile.TemporaryDirectory() as folder,
        open_records(DataFolder(Path(folder)), Settings()) as records,
    ):
        game = EventLog(records.database).start("", _game_with_blanks(records, blanks))
        size = len(website(records, None, "names")["replay-1.html"])
        turns = len(records.replay(game).turns)
    print(f"A replay of {turns} racks, each with {blanks} of the blanks: {size / 1e3:.0f} kB")
    return size < LARGEST_REPLAY_BYTES


def _game_with_blanks(records: Records, blanks: int) -> list[events.Event]:
    library, random = Library(records.data), Random(1)
    library.keep(word_list := library.open())
    rules = replace(DUPLICATE, break_after=None)
    search = open_search(word_list.lexicon, rules, records.data)
    history: list[events.Event] = [events.GameStarted(rules, word_list.pin, day="2025-10-01")]
    game = replay(history)

    def do(*todo: commands.Command) -> None:
        nonlocal game
        for command in todo:
            history.extend(happened := decide(game, command, word_list.lexicon))
            game = apply_all(game, happened)

    while game.phase is not Phase.RESULT:
        number = game.next_number
        while (rack := draw_rack(game.stock, "", number, rules, random)).count(BLANK) < blanks:
            pass
        do(commands.DrawRack(number, rack))
        turn, best = game.turns[-1].id, _best_that_frees_its_blanks(search, game)
        do(commands.StartClock(turn), commands.EndTime(turn))
        do(
            commands.EnterSlip(turn, 1, Slip(*best)),
            commands.LayWord(turn, best),
            commands.MoveOn(),
        )
    do(commands.FinishGame())
    return history


def _best_that_frees_its_blanks(search: Search, game: Game) -> Move:
    """A blank that is not swapped for its letter would stay on the board."""
    turn = game.turns[-1]
    return next(
        found.move
        for found in search.moves(turn.board, turn.rack)
        if not lay(found.move, turn, game.rules).board_after.tiles()[BLANK]
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=45)
    parser.add_argument("--players", type=int, default=30)
    options = parser.parse_args()
    met = [measure_season(options.games, options.players), measure_replay(1), measure_replay(2)]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
