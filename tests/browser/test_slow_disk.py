"""A phone whose disk is slow to save, in the hands of a host who does not wait."""

from contextlib import contextmanager

import pytest

from host.cli.demo import NAMES
from tests.support.script import Script, amours

# The app's writes queue behind this transaction, which lasts for as long as it keeps reading.
HOLD = """() => new Promise((held) => {
    indexedDB.open("temoin").onsuccess = ({ target: { result: disk } }) => {
        const covers = () => disk.transaction("covers", "readwrite").objectStore("covers");
        const first = covers();
        let holding = true;
        const read = () => { first.count().onsuccess = () => (held(), holding && read()); };
        read();
        window.release = () => new Promise((done) => {
            holding = false;
            covers().transaction.oncomplete = () => requestAnimationFrame(() => setTimeout(done));
        });
    };
})"""


@contextmanager
def saving(phone):
    phone.page.evaluate(HOLD)
    yield
    phone.page.evaluate("release()")


@pytest.mark.parametrize(
    ("taps", "back_to", "kind"),
    [
        (["More", "The deal", "Pass my phone"], "Reveal the roles", "deal"),
        (["More", "End the game now"], "Nobody wins.", "event"),
    ],
)
def test_a_host_who_goes_back_during_a_save_stays_where_they_went(
    phone, laptop, taps, back_to, kind
):
    script = laptop.send(Script(NAMES[:5]).start("candyman"))
    phone.open(f"/e/{script.id}").tap("Candyman", *taps[:-1]).saved()
    with saving(phone):
        phone.tap(taps[-1]).page.go_back()
        phone.sees(back_to)
    phone.saved().sees(back_to)
    assert phone.page.url.endswith(script.path)
    assert laptop.entries(script.id)[-1]["kind"] == kind


def test_a_limit_starts_the_clock_without_waiting_for_the_disk(phone, laptop):
    phone.open(laptop.send(amours()).path).tap("Game clock").saved()
    with saving(phone):
        phone.tap("30 min").sees("Pause")
