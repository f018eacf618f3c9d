import stat

import pytest

from scorekeeper.core.refusal import Refusal
from scorekeeper.hosts.server.gate import FILE_NAME, load_secret, new_secret
from scorekeeper.language.words import ENGLISH


def test_it_lasts_until_it_is_reset(tmp_path):
    first = load_secret(tmp_path / "new")
    assert load_secret(tmp_path / "new") == first
    second = new_secret(tmp_path / "new")
    assert load_secret(tmp_path / "new") == second != first


def test_only_the_owner_can_read_it(tmp_path):
    load_secret(tmp_path)
    (file,) = tmp_path.iterdir()
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    file.chmod(0o644)
    load_secret(tmp_path)
    assert stat.S_IMODE(file.stat().st_mode) == 0o600


@pytest.mark.parametrize("damage", [b"", b"\n", b"short", b"\xff" * 30, b"two words " * 5])
def test_a_damaged_one_is_replaced(tmp_path, damage):
    (tmp_path / FILE_NAME).write_bytes(damage)
    secret = load_secret(tmp_path)
    assert len(secret) == 22
    assert (tmp_path / FILE_NAME).read_text().strip() == secret


@pytest.mark.parametrize("action", [load_secret, new_secret])
def test_an_unusable_file_is_explained(tmp_path, action):
    (tmp_path / FILE_NAME).mkdir()
    with pytest.raises(Refusal) as refused:
        action(tmp_path)
    assert str(tmp_path / FILE_NAME) in ENGLISH.refusal(refused.value)
