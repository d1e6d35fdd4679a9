"""The command `kiosk demo`, which plays a simulated evening."""

import tempfile
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, replace
from datetime import date
from multiprocessing.connection import Connection
from pathlib import Path
from random import Random

import click

from kiosk.cli.options import (
    ANY_PATH,
    words_option,
)
from kiosk.cli.output import (
    print_document,
    print_standings,
    print_turns,
    remark,
)
from kiosk.cli.records import club_records
from kiosk.cli.run import announce, stop_on_sigterm
from kiosk.cli.settings import use_settings
from kiosk.cli.wiring import World, open_kiosk
from kiosk.club.tournaments.documents import TournamentDocuments
from kiosk.club.tournaments.results import load_results
from kiosk.demo import tournament as interclub
from kiosk.demo.box_user import BoxUser
from kiosk.demo.hardware import SimulatedHardware, SkippingTime
from kiosk.demo.leader import Leader
from kiosk.demo.players import SimulatedPlayers
from kiosk.display.wall import picture
from kiosk.drivers.device import OFF
from kiosk.engine.game import Game
from kiosk.exchange.game_export import game_tsv, result_json, slips_csv
from kiosk.paper.file_names import TOURNAMENT_FILES
from kiosk.paper.tournament_files import tournament_file
from kiosk.settings import Settings
from kiosk.settings.devices import DeviceSettings
from kiosk.store.log import EventLog
from kiosk.store.tournaments import Tournaments
from kiosk.support.errors import KioskError
from kiosk.support.files import DataFolder, write_whole
from kiosk.support.i18n import _
from kiosk.support.processes import reporting_child
from kiosk.views.wall import WallView
from kiosk.words.index_cache import open_search
from kiosk.words.library import Library

MOST_PLAYERS = 500

_CLUB_EVENING, _INTERCLUB = 25, 165


@dataclass(frozen=True)
class _Demo:
    folder: DataFolder
    settings: Settings
    players: int
    random: Random
    fast: bool
    box_only: bool
    out: Path | None


@click.command(epilog="kiosk demo --box-only")
@click.option("--fast", is_flag=True, help="Play as fast as possible, without a window or sound.")
@click.option("--box-only", is_flag=True, help="Let the jury use only the buttons and a scanner.")
@click.option(
    "--tournament",
    is_flag=True,
    help="Play an interclub of two games. The kiosk is killed between them, and carries on.",
)
@click.option(
    "--players",
    type=click.IntRange(1, MOST_PLAYERS),
    metavar="COUNT",
    help=f"How many play. Without this, {_CLUB_EVENING}, or {_INTERCLUB} in an interclub.",
)
@click.option("--seed", type=int, metavar="NUMBER", help="The same number gives the same evening.")
@words_option
@click.option(
    "--out",
    type=ANY_PATH,
    metavar="DIR",
    help="Save the game, the result and pictures of the wall in this folder.",
)
@click.option(
    "--data",
    type=ANY_PATH,
    metavar="DIR",
    help="Play in this data folder. Without this, the club's data is not touched.",
)
def demo(
    fast: bool,
    box_only: bool,
    tournament: bool,
    players: int | None,
    seed: int | None,
    words: str | None,
    out: Path | None,
    data: Path | None,
) -> None:
    """Watch the kiosk run an evening with simulated players."""
    stop_on_sigterm()
    with ExitStack() as opened:
        scratch = data or opened.enter_context(tempfile.TemporaryDirectory(prefix="kiosk-demo-"))
        folder = DataFolder(Path(scratch).absolute())
        settings = use_settings(folder, words)
        if settings.game.as_rules().classic:
            raise KioskError(_("The demo plays duplicate, and these settings are for classic."))
        Library(folder).open(settings.game.words)
        if out:
            out.mkdir(parents=True, exist_ok=True)
        players = players or (_INTERCLUB if tournament else _CLUB_EVENING)
        plan = _Demo(folder, settings, players, Random(seed), fast, box_only, out)
        if tournament:
            _play_tournament(plan)
        else:
            _play_evening(plan)


@contextmanager
def _leader_at_a_kiosk(plan: _Demo) -> Iterator[Leader]:
    time, random, settings = SkippingTime(), plan.random, plan.settings
    lexicon = Library(plan.folder).open(settings.game.words).lexicon
    with closing(SimulatedHardware(settings.pins)) as hardware:
        devices = DeviceSettings(speaker=not plan.fast, scanner=hardware.scanner_port, camera=OFF)
        settings = settings.model_copy(update={"devices": devices})
        world = World(time.now, Random(random.random()), lambda: hardware.header, simulated=True)
        with open_kiosk(
            plan.folder, settings, world, wall="none" if plan.fast else "window"
        ) as kiosk:
            kiosk.devices.wait_until_tried()
            if not plan.fast:
                announce(kiosk)
            search = open_search(lexicon, settings.game.as_rules(), plan.folder)
            room = SimulatedPlayers(plan.players, search, random)
            yield Leader(BoxUser(kiosk.hall, hardware, time), room, plan.fast, plan.box_only)


def _play_evening(plan: _Demo) -> None:
    with _leader_at_a_kiosk(plan) as leader:
        if leader.is_in_a_tournament:
            raise _leaves_tournament_alone()
        game = leader.play()
        print_turns(game, err=True)
        print_standings(game, err=True)
        leader.finish()
        if plan.out:
            _write(plan.out, game, leader.scenes)


def _play_tournament(plan: _Demo) -> None:
    with club_records(plan.folder, plan.settings.game.words) as records:
        if EventLog(records.database).has_game_in_play():
            raise KioskError(
                _("This data folder has a game in progress; the demo leaves it alone.")
            )
        if Tournaments(records.database).chosen_for(date.today()):
            raise _leaves_tournament_alone()
        entrants = interclub.entrants_csv(records, plan.players, plan.random)
        tournament = interclub.set_up(records, entrants)
        try:
            _play_and_be_killed(replace(plan, random=Random(plan.random.random())))
            remark(_("The kiosk was killed after game 1, and starts again."))
            playing_on = interclub.change_between_games(records, tournament)
            with _leader_at_a_kiosk(replace(plan, players=playing_on)) as leader:
                _play_tournament_game(leader, plan.out, 2)
        finally:
            # Deselect the simulated tournament. Otherwise a real game played today would become
            # part of it.
            Tournaments(records.database).choose(None, date.today())
        results = load_results(records.database, tournament)
        documents = TournamentDocuments(results, records.people(), plan.settings.club.name)
        print_document(documents.results(), err=True)
        if plan.out:
            write_whole(plan.out / "entered.csv", entrants)
            for name in TOURNAMENT_FILES:
                write_whole(plan.out / name, tournament_file(records, tournament, name))


def _play_and_be_killed(plan: _Demo) -> None:
    """Plays the first game in a child process, and kills that process with SIGKILL during play."""
    with reporting_child(_play_first_game, plan) as child:
        try:
            problem = child.recv()
        except EOFError:
            problem = _("The demo has stopped: the kiosk did not do what it expected.")
    if problem:
        raise KioskError(problem)


def _play_first_game(parent: Connection, plan: _Demo) -> None:
    try:
        with _leader_at_a_kiosk(plan) as leader:
            _play_tournament_game(leader, plan.out, 1)
            parent.send("")
            parent.recv()
    except KioskError as error:
        parent.send(str(error))


def _play_tournament_game(leader: Leader, out: Path | None, number: int) -> None:
    game = leader.play()
    print_turns(game, err=True)
    leader.finish_tournament_game()
    if out:
        _write(out / f"game-{number}", game, leader.scenes, game.names)


def _leaves_tournament_alone() -> KioskError:
    return KioskError(_("This data folder plays a tournament today; the demo leaves it alone."))


def _write(
    out: Path, game: Game, scenes: dict[str, WallView], names: Mapping[int, str] | None = None
) -> None:
    write_whole(out / "game.tsv", game_tsv(game).encode())
    write_whole(out / "slips.csv", slips_csv(game, names=names).encode())
    write_whole(out / "result.json", result_json(game).encode())
    for scene, view in scenes.items():
        write_whole(out / f"wall-{scene}.png", picture(view))
