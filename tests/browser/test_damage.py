"""A damaged entry harms its own evening alone, and a backup is whole or is not written."""

from tests.support.damage import damage
from tests.support.laptop import until
from tests.support.script import whole_evening

ON_DISK = """() => new Promise((resolve) => {
  indexedDB.open("temoin").onsuccess = ({ target: { result: disk } }) => {
    const counting = disk.transaction("confirmed").objectStore("confirmed").count();
    counting.onsuccess = () => resolve(counting.result);
  };
})"""


def test_a_phone_is_told_of_damage_and_one_that_has_the_entry_mends_it(phone, new_phone, laptop):
    script = laptop.send(whole_evening())
    phone.open(f"/e/{script.id}").sees("The finale").saved()
    until(lambda: phone.page.evaluate(ON_DISK) == len(script.entries))  # Screens do not wait.
    phone.page.goto("about:blank")
    laptop.kill()
    damage(laptop.data, script, 18)
    laptop.start()
    until(lambda: "“Noces de coton”" in laptop.terminal())
    other = new_phone().pair().open(f"/e/{script.id}")
    other.sees("Part of “Noces de coton” is damaged", "Under way")
    phone.open(f"/e/{script.id}")
    other.never_sees("is damaged").never_sees("Under way")
    assert laptop.entries(script.id) == script.entries
