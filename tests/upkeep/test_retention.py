from datetime import UTC, datetime, timedelta

from kiosk.engine import commands
from kiosk.upkeep.backups import retention
from kiosk.upkeep.backups.folders import Backups
from kiosk.upkeep.backups.label import Label
from kiosk.upkeep.backups.retention import EVENINGS_KEPT, to_keep
from tests.support import Table, open_log

START = datetime(2026, 1, 1, tzinfo=UTC)


def label(games, evening, day=0):
    return Label(made=START + timedelta(day), games=games, turn=None, evening=evening)


def kept_of(oldest_first):
    """Prunes after each new backup, as the kiosk does."""
    kept = []
    for new in oldest_first:
        kept = [new, *kept]
        kept = [kept[position] for position in sorted(to_keep(kept))]
    return kept


def test_a_day_of_imports_pushes_no_evening_out(data, monkeypatch):
    monkeypatch.setattr(retention, "NEWEST_KEPT", 2)
    monkeypatch.setattr(retention, "GAME_COUNTS_KEPT", 3)
    monkeypatch.setattr(retention, "EVENINGS_KEPT", 2)
    table, backups = Table(), Backups(data)
    table.do(commands.EndGame())
    table.do(commands.FinishGame())
    with open_log(data.store) as log:
        backups.make(None, kept=True)
        for imported in [False] * 3 + [True] * 4:
            log.start("", table.history, imported)
            (data.backups / ".kiosk-half-written").touch()
            backups.make(None)
            backups.make(None)
    assert [backup.number for backup in backups.all()] == [15, 14, 13, 11, 6, 4, 1]
    assert len(list(data.backups.iterdir())) == 7


def test_no_evening_expires_by_a_date_that_jumps_or_stands_still():
    for step in (0, 7):
        evenings = [label(game, str(game), step * game) for game in range(1, EVENINGS_KEPT + 1)]
        last = evenings[-1]
        jumps = [label(last.games, last.evening, day) for day in range(-9000, 9000, 300)]
        assert set(evenings) <= set(kept_of(evenings + jumps))


def test_the_first_releases_evenings_stay_until_newer_evenings_replace_them():
    old = [label(game, None, 7 * game) for game in range(1, 11)]
    imports = [label(games, "10", 80) for games in range(11, 50)]
    assert set(old) <= set(kept_of(old + imports))
    new = [label(game, str(game), 90) for game in range(11, 11 + EVENINGS_KEPT)]
    assert not set(old) & set(kept_of(old + new))
