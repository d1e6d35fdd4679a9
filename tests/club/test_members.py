from dataclasses import replace
from datetime import date

import pytest

from kiosk.club.anonymising import anonymise
from kiosk.club.linking import recognise
from kiosk.club.people import initials
from kiosk.club.ranking import ranking
from kiosk.engine import commands
from kiosk.engine.corrections import Signature
from kiosk.store.log import EventLog
from kiosk.store.members import Member, Status
from kiosk.store.rulings import Ruling, Rulings
from kiosk.support.errors import KioskError
from tests.clubs import (
    add_members,
    after_check,
    club_table,
    enter_members,
    play,
    store,
    stored_bytes,
)


def names(members):
    return [member.name for member in members]


def test_saving_is_all_or_nothing(records):
    add_members(records, "An")
    with pytest.raises(KioskError, match="Number 1 belongs to An"):
        records.register.save([Member(0, 2, "Bert"), Member(0, 1, "Cas")])
    assert names(records.register.everyone()) == ["An"]


def test_history_follows_a_member_through_another_name_and_number(records):
    an, bert = add_members(records, "An", "Bert")
    game = play(records, {1: 32, 2: 12})
    records.register.save([replace(an, number=2, name="Anna"), replace(bert, number=1)])
    play(records, {2: 28, 1: 12})
    assert [(each.member.name, each.points) for each in records.season().performances] == [
        ("Anna", 60),
        ("Bert", 24),
    ]
    result = records.catalogue.result_of(game)
    winner = ranking(result, records.people(), records.settings.club).listings[0].rows[0]
    assert (winner[1], winner[2].text) == (1, "Anna")


def test_ticks_last_until_a_game_is_finished_in_the_hall(records):
    an, _bert, cas = add_members(records, "An", "Bert", "Cas")
    records.register.set_present([cas.id], True)
    assert records.roster.tick(1) == an
    log, unfinished = EventLog(records.database), club_table(records).history
    log.start("", unfinished)
    assert records.roster.present() == [an, cas]
    play(records, {1: 32})
    assert records.roster.present() == []


def test_a_former_members_number_names_nobody(records):
    add_members(records, "An", status=Status.FORMER)
    assert records.roster.member(1) is None
    with pytest.raises(KioskError, match="Number 1 was a former member"):
        records.roster.tick(1)


def test_the_first_draw_goes_round_by_number(records):
    an, bert, cas = add_members(records, "An", "Bert", "Cas")
    (guest,) = add_members(records, "Dirk", status=Status.GUEST)
    assert records.roster.next_drawer() == an
    play(records, {1: 32}, first_drawer=an.id)
    play(records, {1: 32}, first_drawer=bert.id, simulated=True)
    assert records.roster.rota() == [bert, cas, an]
    records.register.set_present([an.id, cas.id, guest.id], True)
    assert records.roster.next_drawer() == cas
    play(records, {1: 32}, first_drawer=cas.id)
    assert records.roster.next_drawer() == an


def test_anonymising_keeps_the_results_and_leaves_the_name_nowhere_in_the_store(records):
    typed = club_table(records)
    typed.do(commands.EnterPlayer(7, "VERMEULEN Wies"))
    store(records, typed)
    wies, _bert = add_members(records, "Wies Vermeulen", "Bert Maes", club="Ronse")
    game = play(records, {1: 32, 2: 12})
    by = Signature("Wies Vermeulen", "Asked by wies vermeulen")
    after_check(records, game, commands.AwardPoints(1, 2, 10, by=by))
    Rulings(records.database).remember(Ruling("KTA", False, by.author, "", date(2025, 1, 1)))
    records.register.save([wies := replace(wies, name="Wies Vermeulen", number=9)])

    anonymise(records, wies)

    season = records.season()
    assert [
        (season.people.member(each.member).name, each.points) for each in season.performances
    ] == [
        ("Anonymous 1", 32),
        ("Bert Maes", 10),
    ]
    assert names(records.register.named()) == ["Bert Maes"]
    assert records.replay(game).names == {1: "", 2: "Bert Maes"}
    assert records.replay(game).corrections[0].by == Signature(
        "Anonymous 1", "Asked by Anonymous 1"
    )
    stored = stored_bytes(records)
    assert b"bert maes" in stored.lower()
    assert b"vermeulen" not in stored.lower()


def test_someone_who_never_played_is_removed_and_the_id_is_not_used_again(records):
    (mistake,) = add_members(records, "An")
    anonymise(records, mistake)
    assert records.register.everyone() == []
    assert add_members(records, "Bert")[0].id != mistake.id


def test_nobody_is_anonymised_in_the_middle_of_a_game(records):
    (an,) = add_members(records, "An")
    enter_members(records, table := club_table(records), [1])
    EventLog(records.database).start("", table.history)
    with pytest.raises(KioskError, match="finish that first"):
        anonymise(records, an)
    assert records.register.named() == [an]


def test_players_are_recognised_by_name_before_number(records):
    an, bert, cas = add_members(records, "An Claes", "Bert Maes", "Cas Vos")
    members = records.register.named()
    assert recognise({1: "", 2: "Bert", 3: "Dirk Bos", 4: ""}, members) == {1: an, 2: bert}
    assert recognise({1: "VOS, Cas", 3: ""}, members) == {1: cas}


@pytest.mark.parametrize(
    ("name", "short"),
    [("Anne-Marie van den Berg", "A.M.v.d.B."), ("Éva D'Hondt", "É.D."), ("7", "?")],
)
def test_initials(name, short):
    assert initials(name) == short


@pytest.mark.parametrize("language", ["nl", "fy", "en"])
def test_an_exported_list_is_read_back_in_every_language(
    records, cli, tmp_path, monkeypatch, language
):
    monkeypatch.setenv("KIOSK_LANGUAGE", language)
    members = [
        Member(0, n, f"Simulated {n}", "Ronse", "B", each) for n, each in enumerate(Status, 1)
    ]
    records.register.save(members)
    file, other = tmp_path / "members.csv", ("--data", tmp_path / "other")
    assert cli("players", "export", "--out", file)[0] == 0
    assert cli("players", "import", file, *other)[0] == 0
    listing = ("players", "list", "--json", "--details")
    assert cli(*listing, *other) == cli(*listing)
