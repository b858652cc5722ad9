"""What a phone stored under each release opens in every later one."""

from tests.support.laptop import until
from tests.support.stored import assert_whole, each_release, read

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


@each_release
def test_its_phone_opens_and_sends_what_was_waiting(release, new_phone, laptop):
    expected, phone = read(release, "expected.json"), new_phone()
    phone.page.goto(f"{laptop.url}/rules/")
    phone.page.evaluate(PUT_BACK, read(release, "phone.json"))
    phone.page.goto(laptop.url)
    phone.sees("Anaïs and Djamel marry.").has_unsent(1).tap("My role").sees("I am not Hugo").pair()
    until(lambda: len(laptop.entries(expected["evening"])) == expected["entries"] + 1)
    assert_whole(laptop, expected)
