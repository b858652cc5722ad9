import re

import pytest
from playwright.sync_api import expect

from tests.support.script import Script, amours

# Watches the real calls, and lets them through.
LISTEN = """
window.heard = [];
const watched = [[OscillatorNode.prototype, "start"], [Navigator.prototype, "vibrate"]];
for (const [owner, name] of watched) {
  const real = owner[name];
  owner[name] = function (...given) { heard.push(name); return real.apply(this, given); };
}"""


def seconds(phone):
    minutes, rest = phone.page.get_by_role("timer").first.inner_text().split(":")
    return 60 * int(minutes) + int(rest)


def sleep(phone, seconds):
    phone.page.clock.set_system_time(phone.page.evaluate("Date.now()") / 1000 + seconds)


@pytest.mark.offline
@pytest.mark.journey
def test_with_no_evening_it_rings_vibrates_and_flashes_at_its_deadline(new_phone, laptop):
    phone = new_phone()
    phone.context.add_init_script(LISTEN)
    phone.pair().tap("Timer").sees("A locked or muted phone may not ring.")
    laptop.kill()  # Or it would tell the phone the real time.
    phone.tap("30 s", "Full screen")
    assert phone.page.evaluate("heard") == []
    assert (
        phone.page.get_by_role("timer").evaluate("e => parseInt(getComputedStyle(e).fontSize)")
        > 150
    )
    sleep(phone, 29)
    expect(phone.page.locator(".flash")).to_be_visible()
    assert set(phone.page.evaluate("heard")) == {"start", "vibrate"}
    phone.sees(re.compile(r"Ended 0:0\d ago"))


@pytest.mark.offline
def test_it_shows_on_every_screen_and_is_right_after_a_reload_and_a_sleep(phone, laptop):
    phone.open(laptop.send(amours()).path).tap("Timer", "5 min", "Back", "Wedding").saved()
    phone.page.reload()
    assert 280 < seconds(phone) <= 300
    phone.kept()
    laptop.kill()
    sleep(phone, 60)
    expect(phone.page.get_by_role("timer")).to_have_text(re.compile(r"^3:[2-5]\d"))
    sleep(phone, 360)
    phone.sees(re.compile(r"Ended 2:\d\d ago")).tap("Turn off")
    expect(phone.page.get_by_role("timer")).to_have_count(0)

    phone.tap("Cancel", "Game clock", "30 min", "Back to the game", "More").sees("The deal")
    sleep(phone, 30 * 60)
    expect(phone.page.locator(".flash")).to_be_visible()
    phone.sees("Time is up").tap("+ 5 min").never_sees("Time is up")


def test_two_phones_five_minutes_apart_show_the_same_time(phone, new_phone, laptop):
    script = laptop.send(Script())
    fast = new_phone()
    fast.page.clock.set_system_time(phone.page.evaluate("Date.now()") / 1000 + 300)
    fast.pair().open(script.path).tap("Timer", "10 min")
    phone.open(script.path)
    assert 570 < seconds(phone) <= 600
    assert abs(seconds(phone) - seconds(fast)) <= 2
    phone.open("/timer").tap("Pause").sees("Paused")
    fast.sees("Paused")
    assert seconds(phone) == seconds(fast)


@pytest.mark.offline
def test_changes_made_offline_do_not_undo_later_ones(new_phone, laptop):
    script = laptop.send(amours())
    near, away = (new_phone().pair().open(script.path) for _ in range(2))
    near.tap("Start the clock").saved()
    away.sees("Pause").context.set_offline(True)
    away.tap("Timer", "30 s", "Back")
    near.open(f"{script.path}/clock").tap("45 min").open("/timer").tap("10 min").saved()
    away.tap("Pause").context.set_offline(False)
    away.saved()
    for phone in (near.open(script.path), away):
        phone.sees(re.compile(r"Paused · 4[45]:\d\d left"))
        assert 540 < seconds(phone) <= 600
