import errno
from pathlib import Path

import pytest

from kiosk.engine.game import ANY_LENGTH
from kiosk.support.errors import KioskError
from kiosk.words import imported_lists
from kiosk.words.imported_lists import ImportedLists
from kiosk.words.importing import ListUpdate, NewList, import_list, remove_list, update_list
from kiosk.words.library import Library
from kiosk.words.options import ReadingOptions
from kiosk.words.overview import overview


def file(text, name="list.txt"):
    return {Path(name): text.encode()}


def words_of(data, name="swl"):
    return list(Library(data).open(name).lexicon)


@pytest.fixture
def swl(data):
    return import_list(
        data, NewList("SWL", file("kat\nvis\nzee\n"), ReadingOptions(joined=True), 13)
    )


def test_a_new_list_binds_only_when_marked_and_its_successor_inherits_the_mark(data):
    def binds_up_to(given):
        import_list(data, NewList("club", file("kat\n"), ReadingOptions(), given))
        return Library(data).open("Club").pin.binds_up_to

    assert [binds_up_to(given) for given in (None, 13, None, ANY_LENGTH, 0)] == [0, 13, 13, 15, 0]


def test_a_failed_or_interrupted_import_leaves_the_old_list(data, swl, monkeypatch):
    def interrupt(_done):
        raise KeyboardInterrupt

    def full_disk(path, content):
        raise OSError(errno.ENOSPC, "full")

    with pytest.raises(KioskError):
        import_list(data, NewList("swl", file("1\n2\n")))
    with pytest.raises(KeyboardInterrupt):
        import_list(data, NewList("swl", file("uil\n")), progress=interrupt)
    monkeypatch.setattr(imported_lists, "write_whole", full_disk)
    with pytest.raises(OSError, match="full"):
        import_list(data, NewList("swl", file("uil\n")))
    assert words_of(data) == ["KAT", "VIS", "ZEE"]


def test_a_game_keeps_its_list_through_an_update_and_a_removal(data, swl):
    library = Library(data)
    library.keep(played := library.open("swl"))
    update_list(data, ListUpdate("swl", {}, file("kat\n")))
    remove_list(data, "swl", in_use="default")
    assert "KAT" in library.pinned(played.pin, "default")


@pytest.mark.parametrize(
    ("additions", "removals"),
    [
        (file("Nieuw in 2026\n\nuil\nauto's\nzee\n"), file("KAT\nMOL\n", "old.txt")),
        (file("Wijzigingen 2026\n+uil\n+ auto's\n+zee\n-kat\n-mol\n"), {}),
        (file('+;uil\n+;"auto\'s"\n+;zee\n'), file("-kat\n-mol\n", "old.txt")),
    ],
)
def test_a_yearly_update_and_the_way_back(data, swl, additions, removals):
    (update,) = update_list(data, ListUpdate("swl", additions, removals)).updates
    assert (update.added, update.removed, update.without_effect) == (2, 1, 2)
    assert words_of(data) == ["AUTOS", "UIL", "VIS", "ZEE"]
    assert Library(data).open("swl").pin.binds_up_to == 13
    ImportedLists(data).undo("swl")
    assert ImportedLists(data).label("swl") == swl


@pytest.mark.parametrize(
    ("additions", "removals", "cause"),
    [
        (file("kat\n"), file("kat\n", "old.txt"), "KAT is both"),
        (file("+uil\nmol\n-kat\n"), {}, "line 2: This word has no"),
        ({}, file("+uil\n-kat\n"), "as the additions"),
        ({}, file("kat\nvis\nzee\n"), "every word"),
        ({}, {}, "Give a file"),
    ],
)
def test_a_doubtful_update_changes_nothing(data, swl, additions, removals, cause):
    with pytest.raises(KioskError, match=cause):
        update_list(data, ListUpdate("swl", additions, removals))
    assert ImportedLists(data).label("swl") == swl


def test_the_default_list_is_updated_as_a_copy(data):
    with pytest.raises(KioskError, match="new name"):
        update_list(data, ListUpdate("default", file("qzx\n"), {}))
    update_list(data, ListUpdate("default", file("qzx\n"), {}, "ours"))
    ours = Library(data).open("ours").lexicon
    assert "QZX" in ours
    assert len(ours) == len(Library(data).open().lexicon) + 1


@pytest.mark.parametrize("name", ["", "../up", "a/b", ".hidden", "x" * 41, "Default", "a\nb", "½"])
def test_names_that_cannot_be_used(data, name):
    with pytest.raises(KioskError, match="name"):
        import_list(data, NewList(name, file("kat\n")))


def test_the_list_in_use_cannot_be_removed(data, swl):
    with pytest.raises(KioskError, match="in use"):
        remove_list(data, "swl", in_use="SWL")


def test_damage_is_noticed_and_mended_by_a_new_import(data, swl):
    path = data.word_lists / "swl.list"
    path.write_bytes(path.read_bytes().replace(b"KAT", b"KAS"))
    with pytest.raises(KioskError, match="damaged"):
        words_of(data)
    path.write_bytes(b"\xff")
    assert "damaged" in overview(data, "swl")[-1].problem
    import_list(data, NewList("swl", file("uil\n")))
    assert words_of(data) == ["UIL"]


def test_an_undo_keeps_the_mark(data):
    import_list(data, NewList("swl", file("kat\n")))
    lists = ImportedLists(data)
    for mark in (13, 0):
        update_list(data, ListUpdate("swl", file("uil\n"), {}))
        lists.bind("swl", mark)
        lists.undo("swl")
        assert (words_of(data), lists.label("swl").binds_up_to) == (["KAT"], mark)


def test_a_list_keeps_its_mark_when_a_copy_of_another_replaces_it(data, swl):
    import_list(data, NewList("own", file("kat\n")))
    update_list(data, ListUpdate("own", file("uil\n"), {}, new_name="swl"))
    assert ImportedLists(data).label("swl").binds_up_to == 13


def test_sending_the_same_file_twice_does_not_use_up_the_undo(data, swl):
    for change in (
        lambda: update_list(data, ListUpdate("swl", file("+uil\n-kat\n"), {})),
        lambda: import_list(data, NewList("swl", file("mol\n"))),
    ):
        change()
        change()
        ImportedLists(data).undo("swl")
        assert words_of(data) == ["KAT", "VIS", "ZEE"]


def test_a_damaged_list_costs_neither_the_mark_nor_the_undo(data, swl):
    update_list(data, ListUpdate("swl", file("uil\n"), {}))
    (data.word_lists / "swl.list").write_bytes(b"\xff")
    assert import_list(data, NewList("swl", file("mol\n"))).binds_up_to == 13
    ImportedLists(data).undo("swl")
    assert words_of(data) == ["KAT", "VIS", "ZEE"]
