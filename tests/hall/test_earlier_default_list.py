"""An upgrade changes the default list, but not the games that began with the earlier one."""

from tests import shortcuts


def test_a_game_in_progress_goes_on_with_the_earlier_default_list(club, monkeypatch):
    club.collect()
    assert club.enter(1, "KAT H8 H").outcome == "valid"
    before = club.game
    upgraded = shortcuts.short_words().changed(added=["KEFLAS"], removed=["KAT"])
    monkeypatch.setattr(shortcuts, "short_words", lambda: upgraded)
    club.boot()
    assert club.game == before
    assert club.enter(2, "KAT H8 H").outcome == "valid"
    assert club.enter(3, "KEFLAS H8 H").outcome == "doubtful"
