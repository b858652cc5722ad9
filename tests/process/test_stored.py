"""The databases and backups of each release open in every later one."""

import shutil

from host.evening.evening import Evening
from tests.support.laptop import temoin
from tests.support.stored import assert_whole, each_release, read


@each_release
def test_its_database_opens_with_its_slips_and_paired_phones(release, laptop, tmp_path):
    expected = read(release, "expected.json")
    laptop.kill()
    laptop.data, laptop.cookie = tmp_path / "old", f"temoin_device={expected['cookie']}"
    laptop.data.mkdir()
    shutil.copy(release / "temoin.sqlite3", laptop.data)
    assert_whole(laptop.start(), expected)
    assert expected["lover"] in laptop.request(f"/s/{expected['slip']}").read().decode()
    if "captain" in expected:
        cookie, table = expected["captain"]
        laptop.cookie = f"temoin_device={cookie}"
        assert list(Evening(laptop.entries(expected["evening"])).games) == [table]


@each_release
def test_its_backup_imports(release, laptop, tmp_path):
    laptop.kill()
    laptop.data, laptop.cookie = tmp_path / "new", None
    assert temoin("import", release / "backup.json", "--data", laptop.data).returncode == 0
    assert_whole(laptop.start(), read(release, "expected.json"))
