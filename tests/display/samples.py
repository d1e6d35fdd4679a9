"""Every scene of the wall, from a game that is as hard to show as a game can be."""

from dataclasses import replace
from datetime import date
from functools import cache

from kiosk.club.tournaments.results import GameResult, TournamentResults
from kiosk.display.drawing.elements import Text
from kiosk.display.drawing.lettering import NO_BREAK
from kiosk.display.wall import FULL_HD, Frame, compose
from kiosk.engine import commands
from kiosk.engine.classic import commands as classic
from kiosk.engine.corrections import Correction, PointsChange, Signature
from kiosk.engine.messages import message
from kiosk.engine.standings import Standing
from kiosk.hall.clock import Clock
from kiosk.hall.controls.state import State
from kiosk.hall.machine import MachineState
from kiosk.hall.snapshot import Notice, ReadOut, Snapshot
from kiosk.hall.tournament import HallTournament
from kiosk.hall.views.wall.view import static_wall, wall_at
from kiosk.settings import Settings
from kiosk.store.entrants import Entrant
from kiosk.store.tournaments import Tournament, TournamentRules
from kiosk.support import i18n
from kiosk.views.box import BoxView, KeyHint, MenuItem, MenuView, SlipCount, SlipOwner
from kiosk.views.wall import ReportView, Trouble
from tests.support import LARGE_CLASSIC, ClassicTable, Table

LONG_NAME = "Gesimuleerde Wedstrijd-Woordenmaakster W"
# The widest letters. One blank stays, since there are only two W's, and one is swapped.
LONG_WORD = "WWWMMSPELLETJES"
PLAYERS = range(1, 301)
ZEROS = range(101, 161)
SENTENCE = "The word cannot be laid, since the tile on J8 joins it and the rack has no such letter."
QUESTION = f"{LONG_NAME} (300), turn 22: {SENTENCE}"
KEYS = tuple(
    KeyHint(key, does)
    for key, does in {
        "BEELD": "Omlaag",
        "PAUZE": "Tikfout",
        "VOLGENDE": "Kiezen",
        "TERUG": "Ga terug",
    }.items()
)
JURY_SCENES = (
    *("ready", "rack", "thinking", "writing", "paused", "collecting", "laid", "cancelled"),
    *("thinking after a cancelled turn", "standings", "break standings", "break zeros", "podium"),
    *("tournament break", "tournament ranking"),
)


def view_of(game, now=0, **changes):
    plain = Snapshot(
        game_id=1,
        game=game,
        settings=Settings(),
        step="",
        clock=Clock(running_since=0),
        controls=State(page=changes.pop("page", "board")),
        notice=Notice(),
        simulated=False,
        today=date(2027, 9, 22),
        first_drawer="",
        machine=MachineState(),
        read_out=(),
        review={},
    )
    snapshot = replace(plain, **changes)
    return wall_at(static_wall(snapshot), snapshot, now)


def read_out(*players, reason=SENTENCE):
    changes = tuple(PointsChange(22, player, 104, None) for player in players)
    correction = Correction(
        Signature("Chair", reason), message("-"), changes, 1, message("Slip judged again"), False
    )
    return (ReadOut(1, "2027-09-15", (correction,)),)


def texts(frame, size=FULL_HD):
    return [element for element in compose(frame, size) if isinstance(element, Text)]


def wording(frame, size=FULL_HD):
    return " ".join(text.text for text in texts(frame, size)).replace(NO_BREAK, " ")


@cache
def _hard_games():
    table = Table(binding=True, words={"SPEL", "SPELLET", "SPELLETJES", LONG_WORD}, break_after=3)
    table.game = replace(table.game, first_drawer=1)
    games = {"first draw": table.game}
    for player in PLAYERS:
        table.do(commands.EnterPlayer(player, LONG_NAME))
    table.collect("SPELLET")
    for player in PLAYERS:
        table.enter(player, "SPELLET F8 H" if player == 300 else "SPEL F8 H")
    table.lay("SPELLET F8 H")
    games["solo"] = table.game
    table.play("JESAKNO", "SPELLETJES F8 H")
    table.collect("WW??MQA")
    for player in PLAYERS[:-1]:
        move = "AMSPELLETJES D8 H" if player in ZEROS else f"{LONG_WORD} A8 H"
        table.enter(player, move, asks=player % 50 == 0)
    table.lay(f"{LONG_WORD} A8 H")
    games["laid"] = table.game
    for name in ("break", "ready"):
        table.do(commands.MoveOn())
        games[name] = table.game
    table.draw("QJOIDGM")
    games["rack"] = table.game
    steps = {
        "thinking": commands.StartClock,
        "writing": commands.GiveFirstSignal,
        "collecting": commands.EndTime,
        "cancelled": commands.CancelTurn,
    }
    for name, command in steps.items():
        table.do(command(table.turn.id))
        games[name] = table.game
    table.draw("QJOIDGM")
    games["rack after a cancelled turn"] = table.game
    table.do(commands.StartClock(table.turn.id))
    games["thinking after a cancelled turn"] = table.game
    table.do(commands.CancelTurn(table.turn.id))
    for name, command in {"result": commands.EndGame, "finished": commands.FinishGame}.items():
        table.do(command())
        games[name] = table.game
    return games


@cache
def _classic_games():
    """Four players on the largest board, with a clock."""
    table = ClassicTable([LONG_NAME] * 4, has_clock=True, rules=LARGE_CLASSIC)
    games = {"classic": table.game}
    for move in ("SPELLET I11 H", "SPELLETJES I11 H", f"(W){LONG_WORD[1:]} D11 H"):
        table.play(move)
    games["classic word"] = table.game
    table.do(commands.EndTime(table.turn.id))
    games["classic time up"] = table.game
    table.do(classic.Challenge(upheld=True))
    games["classic challenge"] = table.game
    table.do(commands.EndGame())
    table.do(classic.SettleRacks({}))
    games["classic result"] = table.game
    table = ClassicTable(["", ""])
    table.play("SPELLET F8 H")
    return games | {"classic without a clock": table.game}


def _hard_tournament(is_started, is_finished):
    """Two games, in which all but the first three share a place. The hall's game is the second."""
    entrants = tuple(
        Entrant(
            each, each, LONG_NAME, f"{LONG_NAME} {each % 24}", details={"Reeks": "AB"[each % 2]}
        )
        for each in PLAYERS
    )
    totals = {each: 1234 + max(0, 4 - each) for each in PLAYERS}
    scores = {each: Standing(each, (total,), total, 0, 0) for each, total in totals.items()}
    seats = {each: each for each in PLAYERS}
    games = [GameResult(2, 1, seats, scores, 1300, True, False, False)]
    if is_started:
        games.append(GameResult(1, 2, seats, scores, 1300, is_finished, False, False))
    rules = TournamentRules(games=2, team_best=13, categories=("Reeks",))
    tournament = Tournament(1, LONG_NAME, date(2027, 9, 22), rules)
    return HallTournament(TournamentResults(tournament, entrants, tuple(games), ()))


def _tournament_frames(frame, notice, reachable):
    before, over = _hard_tournament(False, False), _hard_tournament(True, True)
    playing = _hard_tournament(True, False)
    last = len(over.prize_giving) - 1
    return {
        "seating": frame("none", page="seating", tournament=before, notice=notice),
        "seating with the address": frame("none", page="seating", tournament=before, **reachable),
        "tournament turn": frame("thinking", page="standings", tournament=playing),
        "tournament break": frame("break", page="standings", tournament=playing),
        "tournament ranking": frame("break", page="ranking", tournament=playing),
        "tournament result": frame("finished", page="standings", tournament=over, notice=notice),
        "first prize": frame("finished", tournament=replace(over, prize=1)),
        "last prize": frame("finished", tournament=replace(over, prize=last)),
    }


@cache
def hard_frames(language):
    """By name. Needs KIOSK_LANGUAGE to be unset."""
    i18n.use(language)
    games = _hard_games() | _classic_games()
    settings = Settings.model_validate({"club": {"name": f"{LONG_NAME} & {LONG_NAME}"[:60]}})

    def frame(name, now=0, **changes):
        changes = {"settings": settings, "first_drawer": LONG_NAME, "simulated": True} | changes
        return Frame(view_of(games.get(name), now, **changes))

    turn = games["finished"].turn_numbered(3)
    tops = {turn.id: replace(turn.laid.placement, score=1234)}
    reachable = {
        "machine": MachineState(("http://scrabble.local/", "http://10.42.0.1/"), LONG_NAME[:32]),
    }
    notice = Notice(SENTENCE, until=99)
    return {
        **{name: frame(name, now=155 * (name == "writing")) for name in games},
        "welcome": frame("none", **reachable),
        "corrections": frame("finished", read_out=read_out(*ZEROS), **reachable),
        "paused": frame("thinking", clock=Clock(seconds_used=80)),
        "standings": frame("thinking", page="standings"),
        "zeros": frame("thinking", page="zeros"),
        "break standings": frame("break", page="standings"),
        "break zeros": frame("break", page="zeros"),
        "podium": frame("result", page="standings"),
        "review": frame("finished", page="review", review=tops),
        "review pending": frame("finished", page="review"),
        "notice": frame("collecting", notice=notice),
        "notice at the draw": frame("rack", notice=notice),
        "notice at the break": frame("break", page="standings", notice=notice),
        "notice in the review": frame("finished", page="review", review=tops, notice=notice),
        "notice in a classic game": frame("classic word", notice=notice),
        **_tournament_frames(frame, notice, reachable),
        "lost": replace(frame("thinking"), is_lost=True),
        "trouble": Frame(Trouble(SENTENCE, (f"{SENTENCE} {SENTENCE}",) * 6)),
    }


def with_box(frame, box, **changes):
    return replace(frame, view=replace(frame.view, box=box, **changes))


@cache
def box_frames(language):
    """Each scene with the fullest panel that it can have, and every kind of panel once."""
    frames = hard_frames(language)
    owner = SlipOwner(300, LONG_NAME, 3)
    count = SlipCount(3, 135, tuple(range(1, 166)))
    typing = BoxView(pending=owner, dots=2, is_pile=True, text="Give the points.", count=count)
    asking = replace(typing, dots=60, mark="question", text=QUESTION, keys=KEYS)
    ticked = BoxView(mark="accepted", text=f"{LONG_NAME} (300) is present.")
    highest = replace(typing, highest=owner, count=SlipCount(3, 0, tuple(range(1, 26))))
    refused = BoxView(dots=60, mark="refused", text=QUESTION)
    items = tuple(MenuItem(SENTENCE[:43], number=number) for number in range(960, 1000))
    ticks = tuple(MenuItem(item.label, number % 2 == 0) for number, item in enumerate(items[:6]))
    menus = {
        "menu": replace(refused, menu=MenuView(SENTENCE[:40], QUESTION, items, 17), keys=KEYS),
        "short menu": BoxView(menu=MenuView("Sure?", QUESTION, items[:2], 0), keys=KEYS),
        "self-test": BoxView(menu=MenuView("Self-test", SENTENCE, ticks, None), keys=KEYS[:1]),
        "PIN": BoxView(dots=6, menu=MenuView("PIN", SENTENCE, (), None), keys=KEYS[:1]),
    }
    warned = replace(frames["corrections"].view.welcome, warning=QUESTION)
    void = tuple(ReportView(turn, is_void=True) for turn in (3, 2))
    return {
        **{f"{name}, typing": with_box(frames[name], typing) for name in JURY_SCENES},
        **{f"{name}, asking": with_box(frames[name], asking) for name in JURY_SCENES},
        **{name: with_box(frames["laid"], box) for name, box in menus.items()},
        "highest": with_box(frames["collecting"], highest),
        "highest, asking": with_box(frames["collecting"], replace(asking, highest=owner)),
        "highest after a cancelled turn": with_box(
            frames["collecting"], highest, follows_cancelled_turn=True
        ),
        "tiles": with_box(frames["first draw"], BoxView(tiles="?AEMQWĲ")),
        **{
            f"{name}, notice": with_box(frames[name], typing, notice=SENTENCE)
            for name in ("rack", "writing", "collecting")
        },
        **{
            f"{name}, long notice": with_box(frames[name], ticked, notice=f"{SENTENCE} {SENTENCE}")
            for name in ("laid", "podium", "welcome", "review")
        },
        "present": with_box(frames["welcome"], ticked),
        "warning": with_box(frames["corrections"], refused, welcome=warned),
        "review, present": with_box(frames["review"], ticked),
        "review, refused": with_box(frames["review"], refused),
        "classic, typing": with_box(frames["classic word"], BoxView(dots=22)),
        "classic, refused": with_box(frames["classic word"], refused),
        "void": with_box(frames["thinking"], BoxView(), reports=void),
    }
