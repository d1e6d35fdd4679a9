"""kiosk demo"""

import tempfile
from contextlib import ExitStack, closing
from pathlib import Path
from random import Random

import click

from kiosk.cli.options import ANY_PATH, words_option
from kiosk.cli.report import print_standings, print_turns
from kiosk.cli.run import announce, stop_on_sigterm
from kiosk.cli.settings import use_settings, with_words
from kiosk.cli.wiring import World, open_kiosk
from kiosk.demo.hands import Hands
from kiosk.demo.hardware import SimulatedHardware, SkippingTime
from kiosk.demo.leader import Leader
from kiosk.demo.players import Room
from kiosk.display.wall import picture
from kiosk.drivers.device import OFF
from kiosk.engine.game import Game
from kiosk.exchange.game_export import game_tsv, result_json, slips_csv
from kiosk.settings.devices import DeviceSettings
from kiosk.support.errors import KioskError
from kiosk.support.files import DataFolder, write_whole
from kiosk.support.i18n import _
from kiosk.views.wall import WallView
from kiosk.words.index_cache import open_search
from kiosk.words.library import Library

MOST_PLAYERS = 500


@click.command()
@click.option("--fast", is_flag=True, help="As fast as possible, without a window or sound.")
@click.option("--box-only", is_flag=True, help="The jury uses only the buttons and a scanner.")
@click.option("--players", type=click.IntRange(1, MOST_PLAYERS), default=25, show_default=True)
@click.option("--seed", type=int, help="The same seed gives the same evening.")
@words_option
@click.option("--out", type=ANY_PATH, metavar="DIR", help="For the game, result and pictures.")
@click.option("--data", type=ANY_PATH, metavar="DIR", help="Instead of a scratch data folder.")
def demo(
    fast: bool,
    box_only: bool,
    players: int,
    seed: int | None,
    words: str | None,
    out: Path | None,
    data: Path | None,
) -> None:
    """Play a simulated evening through the real kiosk."""
    stop_on_sigterm()
    with ExitStack() as opened:
        scratch = data or opened.enter_context(tempfile.TemporaryDirectory(prefix="kiosk-demo-"))
        folder = DataFolder(Path(scratch).absolute())
        settings = with_words(use_settings(folder), words)
        if settings.game.as_rules().classic:
            raise KioskError(_("The demo plays duplicate, and these settings are for classic."))
        lexicon = Library(folder).open(settings.game.words).lexicon
        if out:
            out.mkdir(parents=True, exist_ok=True)
        time, random = SkippingTime(), Random(seed)
        hardware = opened.enter_context(closing(SimulatedHardware(settings.pins)))
        devices = DeviceSettings(speaker=not fast, scanner=hardware.scanner_port, camera=OFF)
        settings = settings.model_copy(update={"devices": devices})
        world = World(time.now, Random(random.random()), lambda: hardware.header, simulated=True)
        kiosk = opened.enter_context(
            open_kiosk(folder, settings, world, wall="none" if fast else "window")
        )
        kiosk.devices.wait_until_tried()
        if not fast:
            announce(kiosk)
        room = Room(players, open_search(lexicon, settings.game.as_rules(), folder), random)
        leader = Leader(Hands(kiosk.hall, hardware, time), room, fast, box_only)
        game = leader.play()
        print_turns(game)
        print_standings(game)
        leader.finish()
        if out:
            _write(out, game, leader.scenes)


def _write(out: Path, game: Game, scenes: dict[str, WallView]) -> None:
    write_whole(out / "game.tsv", game_tsv(game).encode())
    write_whole(out / "slips.csv", slips_csv(game).encode())
    write_whole(out / "result.json", result_json(game).encode())
    for scene, view in scenes.items():
        write_whole(out / f"wall-{scene}.png", picture(view))
