"""A store with many seasons in it: a few simulated evenings, copied onto every week."""

from dataclasses import replace
from datetime import date, timedelta
from random import Random

from kiosk.club.records import Records
from kiosk.demo.players import SimulatedPlayers
from kiosk.engine import commands, events
from kiosk.engine.apply import apply_all, replay
from kiosk.engine.decide import decide
from kiosk.engine.drawing import draw_rack
from kiosk.engine.duplicate.best_slips import ranked_moves
from kiosk.engine.game import ANY_LENGTH, Phase
from kiosk.engine.rulesets import DUPLICATE
from kiosk.store.log import EventLog
from kiosk.store.members import Member
from kiosk.words.index_cache import open_search
from kiosk.words.library import Library

GAMES_IN_A_SEASON = 45
LAST_SEASON = 2025

_DISTINCT_GAMES = 9


def add_members(records: Records, count: int) -> None:
    members = [
        Member(0, number, f"Simulated player {number}", f"Club {number % 3 + 1}", "AB"[number % 2])
        for number in range(1, count + 1)
    ]
    records.register.save(members)


def add_games(records: Records, count: int) -> None:
    """They are not marked as simulated, so that they count as a club's own would."""
    members, log = records.register.named(), EventLog(records.database)
    random = Random(1)
    evenings = [
        simulated_evening(records, members, random) for _ in range(min(count, _DISTINCT_GAMES))
    ]
    replayed = [replay(evening) for evening in evenings]
    with records.database.writing() as db:
        db.execute("PRAGMA cache_size = -500000")
        for index in range(count):
            started, *played, finished = evenings[index % len(evenings)]
            assert isinstance(started, events.GameStarted)
            drawer = members[index % len(members)].id
            started = replace(started, day=_day(count - 1 - index).isoformat(), first_drawer=drawer)
            game = log.start("", [started])
            if index < len(evenings):
                log.append(game, "", played)
            else:
                # Each event gets a new request id, so that the index on those grows as in real use.
                db.execute(
                    "INSERT INTO events (game, request, kind, body)"
                    " SELECT ?, hex(randomblob(16)), kind, body FROM events WHERE game = ?"
                    " AND kind NOT IN ('GameStarted', 'GameFinished') ORDER BY sequence",
                    (game, game - index + index % len(evenings)),
                )
            log.append(game, "", [finished], after=replayed[index % len(evenings)])


def _day(games_ago: int) -> date:
    """The day of a game. After ten seasons the dates repeat, so that they stay realistic."""
    seasons_ago, weeks_ago = divmod(games_ago, GAMES_IN_A_SEASON)
    first = date(LAST_SEASON - seasons_ago % 10, 9, 2)
    return first + timedelta(weeks=GAMES_IN_A_SEASON - 1 - weeks_ago)


def simulated_evening(
    records: Records, members: list[Member], random: Random
) -> list[events.Event]:
    library = Library(records.data)
    library.keep(word_list := library.open())
    search = open_search(word_list.lexicon, DUPLICATE, records.data)
    pin = replace(word_list.pin, binds_up_to=ANY_LENGTH)
    history: list[events.Event] = [events.GameStarted(DUPLICATE, pin)]
    game, room = replay(history), SimulatedPlayers(len(members), search, random)

    def do(*todo: commands.Command) -> None:
        nonlocal game
        for command in todo:
            history.extend(happened := decide(game, command, word_list.lexicon))
            game = apply_all(game, happened)

    do(*(commands.EnterPlayer(member.number, member.name, member.id) for member in members))
    while game.phase is not Phase.RESULT:
        if game.phase is not Phase.READY:
            do(commands.MoveOn())
            continue
        number = game.next_number
        do(commands.DrawRack(number, draw_rack(game.stock, "", number, DUPLICATE, random)))
        turn = game.turns[-1].id
        do(commands.StartClock(turn), commands.EndTime(turn))
        do(*(commands.EnterSlip(turn, *handed_in) for handed_in in room.slips(game).items()))
        best = ranked_moves(game.turns[-1])
        do(commands.LayWord(turn, best[0].move) if best else commands.CancelTurn(turn))
    do(commands.FinishGame())
    return history
