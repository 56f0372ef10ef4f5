import stat
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.exceptions import ImproperlyConfigured

from atlantis_site.installation import data_dir


def test_everyone_who_starts_at_once_gets_the_same_private_key(tmp_path):
    with ThreadPoolExecutor(16) as pool:
        keys = set(pool.map(data_dir.ensure_secret_key, [tmp_path] * 16))
    [file] = tmp_path.iterdir()
    assert keys == {file.read_text()}
    assert stat.S_IMODE(file.stat().st_mode) == 0o600


def test_each_installation_has_its_own_key(tmp_path):
    for name in "ab":
        data_dir.create(tmp_path / name)
    first, second = (data_dir.ensure_secret_key(tmp_path / name) for name in "ab")
    assert first != second


def test_an_unusable_directory_names_the_setting(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(ImproperlyConfigured, match="ATLANTIS_DATA_DIR"):
        data_dir.create(tmp_path / "file" / "data")
