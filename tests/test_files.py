import os
from pathlib import Path

from kiosk.support.files import write_whole


def test_a_file_is_written_out_before_and_after_it_gets_its_name(tmp_path, monkeypatch):
    """Without the second time, a USB stick that is pulled out at once holds an empty file."""
    synced = []
    monkeypatch.setattr(os, "fsync", lambda file: synced.append(Path(f"/dev/fd/{file}").resolve()))
    write_whole(tmp_path / "backup.zip", b"whole")
    draft, *rest = synced
    assert draft.name.startswith(".backup.zip.")
    assert rest == [tmp_path / "backup.zip", tmp_path]
