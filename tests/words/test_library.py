import pytest

from kiosk.errors import KioskError
from kiosk.words import library
from kiosk.words.library import Library


@pytest.fixture
def words_in(data, tmp_path):
    def read(content):
        (tmp_path / "list.txt").write_bytes(content)
        return Library(data).open(str(tmp_path / "list.txt")).lexicon.index.decode().split()

    return read


def test_the_default_list_is_not_binding_and_has_no_names(data):
    default = Library(data).open()
    assert not default.pin.binds_up_to
    assert [word in default.lexicon for word in ("TAFEL", "REUNIE", "AMSTERDAM")] == [
        True,
        True,
        False,
    ]


@pytest.mark.parametrize(
    "content",
    [
        "kat\nreünie\nijs\n".encode(),
        "KAT\r\nREÜNIE\r\n\u0132S".encode("utf-16"),
        " Kat \n\nReünie\nIJs\nKat".encode("cp1252"),
        '\ufeff# club\n"kat";\n"reu\u0308nie";\n"ijs";\n'.encode(),
        "kat\nreünie\nijs\nGent\nauto's\nmee-eten\n".encode(),
    ],
)
def test_a_list_saved_in_any_ordinary_way(words_in, content):
    assert words_in(content) == ["IJS", "KAT", "REUNIE"]


@pytest.mark.parametrize("content", [b"", b"1\n2\n", b"kat;3\nijs;4\nen\n", b"kat ijs en\n"])
def test_what_is_no_list_is_refused_rather_than_half_read(words_in, content):
    with pytest.raises(KioskError, match="one word a line"):
        words_in(content)


def test_the_index_is_cached_and_rebuilt_when_damaged_or_stale(words_in, data, monkeypatch):
    words_in(b"kat\n")
    with monkeypatch.context() as patched:
        patched.delattr(library, "playable_words")
        assert words_in(b"kat\n") == ["KAT"]
    (cached,) = data.cache.iterdir()
    cached.write_bytes(cached.read_bytes().replace(b"KAT", b"KAS"))
    assert words_in(b"kat\n") == ["KAT"]
    assert words_in(b"tak\n") == ["TAK"]


def test_a_list_opens_where_no_cache_can_be_written(words_in, data):
    data.cache.write_text("a file in the way")
    assert words_in(b"kat\n") == ["KAT"]
