"""What a release stored must open in every later one. Add folders to `stored/`; never edit one."""

import json
import shutil

import pytest

from host.evening.evening import Evening
from tests.support.data import DATA
from tests.support.laptop import temoin, until

RELEASES = sorted((DATA / "stored").iterdir())
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)

PUT_BACK = """async ({ version, stores, local }) => {
  Object.assign(localStorage, local);
  const opening = indexedDB.open("temoin", version);
  opening.onupgradeneeded = () => {
    for (const [name, { keyPath, keys, values }] of Object.entries(stores)) {
      const store = opening.result.createObjectStore(name, { keyPath });
      values.forEach((value, index) => store.put(value, keyPath ? undefined : keys[index]));
    }
  };
  await new Promise((resolve) => { opening.onsuccess = resolve; });
  opening.result.close();
}"""


def read(release, name):
    return json.loads((release / name).read_text(encoding="utf-8"))


def assert_whole(laptop, expected):
    evening = Evening(laptop.entries(expected["evening"])[: expected["entries"]])
    games = [
        [game.rules, [*game.table.result().scores.values()]] for game in evening.games.values()
    ]
    assert (len(evening.ids), games) == (expected["entries"], expected["games"])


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


@each_release
def test_its_phone_opens_and_sends_what_was_waiting(release, new_phone, laptop):
    expected, phone = read(release, "expected.json"), new_phone()
    phone.page.goto(f"{laptop.url}/rules/")
    phone.page.evaluate(PUT_BACK, read(release, "phone.json"))
    phone.page.goto(laptop.url)
    phone.sees("Anaïs and Djamel marry.", "1 entry waiting").tap("My role").sees(
        "I am not Hugo"
    ).pair()
    until(lambda: len(laptop.entries(expected["evening"])) == expected["entries"] + 1)
    assert_whole(laptop, expected)
