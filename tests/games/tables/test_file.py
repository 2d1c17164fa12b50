import os

import numpy as np
import pytest

from games.tables.file import TableFile

VALUES = np.arange(4096, dtype=np.float32)


@pytest.fixture
def file(tmp_path):
    file = TableFile(tmp_path / "some.table", len(VALUES))
    file.write(VALUES)
    return file


def flip_a_bit(path):
    content = bytearray(path.read_bytes())
    content[1000] ^= 1
    path.write_bytes(content)
    os.utime(path, ns=(0, 0))  # The file system's clock may not have ticked since it was written.


def test_a_table_is_mapped_and_not_copied(file):
    assert file.load()
    assert (file.table() == VALUES).all()
    assert not file.table().flags.owndata
    assert not file.table().flags.writeable


@pytest.mark.parametrize(
    "damage",
    [flip_a_bit, os.unlink, lambda path: os.truncate(path, 100), lambda path: os.truncate(path, 0)],
)
def test_a_damaged_table_is_never_handed_out_even_after_it_was_loaded(file, damage):
    assert file.load()
    damage(file.path)
    assert file.table() is None
    assert not file.load()
    file.write(VALUES)
    assert file.load()


def test_a_write_that_fails_leaves_the_old_table_and_no_draft(file, monkeypatch):
    def disk_full(descriptor):
        raise OSError("No space left on device")

    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(OSError, match="No space"):
        file.write(VALUES + 1)
    assert list(file.path.parent.iterdir()) == [file.path]
    assert file.load()
    assert (file.table() == VALUES).all()
