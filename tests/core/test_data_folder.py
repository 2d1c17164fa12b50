import stat
from concurrent.futures import ThreadPoolExecutor

import pytest

from core.data_folder import prepare_folder, secret_key_in
from core.setup_error import SetupError


def test_a_missing_folder_is_made_for_its_owner_alone(tmp_path):
    folder = tmp_path / "deep" / "data"

    prepare_folder(folder)

    assert stat.S_IMODE(folder.stat().st_mode) == 0o700
    assert list(folder.iterdir()) == []


def test_each_installation_gets_a_long_key_of_its_own(tmp_path_factory):
    first, second = (secret_key_in(tmp_path_factory.mktemp("data")) for _ in range(2))

    assert first != second
    assert len(first) >= 50


def test_all_who_ask_for_the_first_key_at_once_get_the_same_one(tmp_path):
    with ThreadPoolExecutor(8) as threads:
        keys = set(threads.map(secret_key_in, [tmp_path] * 8))

    assert keys == {(tmp_path / "secret_key").read_text()}
    assert {path.name for path in tmp_path.iterdir()} == {"secret_key", "setup.lock"}


@pytest.mark.parametrize("content", [b"\n", b"\xff\xfe\x00"])
def test_a_spoilt_key_file_is_named_and_not_replaced(tmp_path, content):
    (tmp_path / "secret_key").write_bytes(content)

    with pytest.raises(SetupError, match="secret_key"):
        secret_key_in(tmp_path)

    assert (tmp_path / "secret_key").read_bytes() == content


def test_a_key_that_cannot_be_read_is_named_and_no_other_folder_is_advised(tmp_path):
    (tmp_path / "secret_key").mkdir()  # Permissions would not stop root.

    with pytest.raises(SetupError, match="secret_key can't be read") as refusal:
        secret_key_in(tmp_path)

    assert "DICEHOP_DATA_DIR" not in str(refusal.value)
