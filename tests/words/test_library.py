import pytest

from kiosk.words.library import Library


@pytest.fixture
def words_in(data, tmp_path):
    def read(content):
        (tmp_path / "list.txt").write_bytes(content)
        return Library(data).open(str(tmp_path / "list.txt")).lexicon.index.decode().split()

    return read


def test_the_index_is_cached_and_rebuilt_when_damaged_or_stale(words_in, data, monkeypatch):
    words_in(b"kat\n")
    with monkeypatch.context() as patched:
        patched.delattr("kiosk.words.importer.reading.read_list")
        assert words_in(b"kat\n") == ["KAT"]
    (cached,) = data.cache.iterdir()
    cached.write_bytes(cached.read_bytes().replace(b"KAT", b"KAS"))
    assert words_in(b"kat\n") == ["KAT"]
    assert words_in(b"tak\n") == ["TAK"]


def test_a_list_opens_where_no_cache_can_be_written(words_in, data):
    data.cache.write_text("a file in the way")
    assert words_in(b"kat\n") == ["KAT"]


def test_a_file_binds_as_far_as_it_was_read(data, words_file):
    assert Library(data).open(str(words_file)).pin.binds_up_to == 15
