"""Damage of any kind either is noticed or has touched nothing that the backup holds."""

import random
import sqlite3
from contextlib import closing

import pytest

from core.setup_error import SetupError
from server.backups.file_format import check_marker, unseal


def opened(path, content):
    """What the file holds once unsealed, or None if it is taken for damaged."""
    path.write_bytes(content)
    if seal := unseal(path):
        with closing(sqlite3.connect(path)) as file:
            return seal, list(file.iterdump())
    return None


def test_no_changed_byte_gets_into_a_restored_database(backup, tmp_path):
    whole = backup.read_bytes()
    truth = opened(tmp_path / "copy", whole)
    in_use = [place for place, byte in enumerate(whole) if byte]

    assert truth
    for place in random.Random(0).sample(in_use, 100):
        changed = whole[:place] + bytes([whole[place] ^ 0x10]) + whole[place + 1 :]
        assert opened(tmp_path / "copy", changed) in (None, truth), place


@pytest.mark.parametrize("end", [100, 65536, -4096, -1])
def test_a_backup_that_is_cut_short_is_damaged(backup, tmp_path, end):
    assert opened(tmp_path / "copy", backup.read_bytes()[:end]) is None


def test_a_later_format_is_put_down_to_a_newer_version(backup, tmp_path):
    whole = backup.read_bytes()
    (tmp_path / "later").write_bytes(whole[:60] + (2).to_bytes(4) + whole[64:])

    with pytest.raises(SetupError, match="newer version"):
        check_marker(tmp_path / "later")


@pytest.mark.parametrize(
    ("name", "cause"),
    [(".", "is a folder"), ("missing", "can't be read"), ("dicehop.sqlite3", "is not a file that")],
)
def test_what_is_no_backup_is_named_for_what_it_is(played, name, cause):
    with pytest.raises(SetupError, match=cause):
        check_marker(played.data_dir / name)
