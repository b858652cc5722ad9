"""Two different deals fit the same public history. Nothing but a guest's own role may differ."""

import copy
import html
import re

import pytest

from host.cli.demo import NAMES
from tests.support.script import Script, amours


def love():
    script = amours()
    script.play("wedding", lovers=["Anaïs", "Djamel"], witnesses=["Hugo", "Inès"])
    walks = [
        ("Wedding", "Éloïse", "Hugo", "Jules", "Léon"),
        ("Divorce", "Félix", "Hugo", "Denies it", "Léon"),
        ("Cupid", "Éloïse", "Hugo", "Cupid is right"),
        ("More", "Someone comes or goes", "Someone leaves the game", "Hugo", "Stays", "Éloïse"),
    ]
    return script, [0, 1, 2, 4, 3, 5], walks


def assassin():
    script = Script(NAMES[:8]).start("assassin")
    script.step("deal", order=list(range(8)))
    script.play("death", player="Hugo")
    return (
        script,
        [4, 3, 1, 0, 2, 5, 7, 6],
        [("Assassin wins", "Anaïs", "Basile"), ("Accusation", "Anaïs", "Basile")],
    )


def candyman():
    script = Script(NAMES[:6]).start("candyman")
    script.step("deal", order=list(range(6)))
    script.play("leave", player="Anaïs")
    return script, [3, 2, 1, 0, 4, 5], [("Enter the round", "Basile", "Chloé", "Everyone bought")]


def observe(script, entries, walks, phone, laptop):
    """Everything that the organiser, the room and each guest can see."""
    laptop.api(f"evenings/{script.id}/entries", {"entries": entries})
    phone.pair()
    public = []
    common = [
        ("More", "The deal", "Pass the phone", "Skip"),
        ("My role",),
        ("Back", "Guests", "Chloé"),
    ]
    for walk in [*walks, *common]:
        phone.open(script.path).sees("The story so far")
        for name in walk:
            phone.button(name).first.wait_for()
            public.append(phone.page.locator("#app").inner_html())
            phone.tap(name).never_sees("One moment…")
        public.append(phone.page.locator("#app").inner_html())
    for path in public_paths(script):
        public.append(laptop.request(path, headers={"Cookie": laptop.cookie}).read().decode())
    event = script.seats(
        {"type": "wedding", "lovers": ["Éloïse", "Hugo"], "witnesses": ["Hugo", "Hugo"]}
    )
    illegal = script.draft("event", game=script.game.id, after=script.game.head, event=event)
    public.append(laptop.api(f"evenings/{script.id}/entries", {"entries": [illegal]}))
    public.append(laptop.terminal().split("15 minutes")[1].split(str(laptop.data)))
    pages = {name: laptop.request(f"/s/{script.token(name)}") for name in script.ids}
    return public, {name: tag_and_text(page) for name, page in pages.items()}


def tag_and_text(page):
    """A page repeats its own ETag, which is compared apart. It also tells the time."""
    etag = page.headers["ETag"]
    return etag, re.sub(r"Loaded: [^.]+", "", page.read().decode().replace(etag.strip('"'), ""))


def public_paths(script):
    return [
        f"/print/{script.id}/slips",
        "/api/evenings",
        f"/print/{script.id}/ink/nothing",
        "/s/nothing",
        f"/b/{script.evening.television.token}",
        *(f"/print/{script.id}/{name}" for name in ("scores.csv", "souvenir", "certificates")),
        f"/print/{script.id}/record/{script.game.id}.json",
    ]


@pytest.mark.parametrize("setting", [love, assassin, candyman])
@pytest.mark.journey
def test_only_a_guests_own_role_depends_on_the_deal(setting, new_phone, laptop):
    script, other_order, walks = setting()
    script.write("board", token="b" * 26)
    other = copy.deepcopy(script.entries)
    next(entry for entry in other if entry["kind"] == "deal")["order"] = other_order

    first = new_phone()
    public, guests = observe(script, script.entries, walks, first, laptop)
    first.page.close()
    laptop.kill()
    laptop.data, laptop.cookie = laptop.data.with_name("other"), None
    other_public, other_guests = observe(script, other, walks, new_phone(), laptop.start())

    for seen, other_seen in zip(public, other_public, strict=True):
        assert seen == other_seen
    role = re.compile(r'(?s)<div class="role-card">.*?</div>')
    changed = 0
    for name, (etag, page) in guests.items():
        other_etag, other_page = other_guests[name]
        assert role.sub("", page) == role.sub("", other_page)
        assert (etag == other_etag) == (page == other_page)
        changed += page != other_page
        own = script.role(name)
        allowed = set(map(script.name, own.seats.values() if own else ()))
        card = html.unescape("".join(role.findall(page)))
        assert {guest for guest in script.ids if guest in card} == allowed
    assert 0 < changed < len(guests)


def test_a_guests_link_opens_nothing_of_the_organisers(new_phone, laptop):
    script = laptop.send(amours())
    guest, token = new_phone(), script.token("Hugo")
    referrers = []
    guest.page.on("request", lambda request: referrers.append(request.headers.get("referer", "")))
    guest.page.goto(f"{laptop.url}/s/{token}")
    with guest.page.expect_request(lambda request: request.method == "POST"):
        guest.page.get_by_text("Show my role").tap()
    guest.tap("Rules").sees("In one minute")
    assert guest.context.cookies() == []
    assert not any(token in referrer for referrer in referrers)
    assert laptop.request(f"/pair/{token}").status == 403
    for path in ("/api/sync", f"/api/evenings/{script.id}/entries", f"/print/{script.id}/slips"):
        assert laptop.request(path, headers={"Cookie": f"temoin_device={token}"}).status == 401
