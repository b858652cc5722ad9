"""Guests announce and answer from their own pages. By default Anaïs loves Djamel."""

import re
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from sqlalchemy.exc import OperationalError

from host.cli.demo import NAMES
from host.store.logs import drafts
from host.web import create_app
from host.web.guest.interview import entry_id
from tests.support.announcing import Party, Tab
from tests.support.script import amours, in_phase

ELEVEN = list(NAMES[:11])
CUPID = ELEVEN[-1]
OFFERS = ["We are getting married", "I am divorcing"]
WEDDING = ("We are getting married", "Djamel", "Hugo", CUPID)
DIVORCE = ("I am divorcing", "Hugo")
ACCUSATION = ("I accuse", "Anaïs", "Djamel")
MARRYING = f"Anaïs and Djamel are getting married. Witnesses: Hugo and {CUPID}."
ACCUSING = "Anaïs asks for a divorce, and accuses Basile and Hugo of being lovers."
UNSENT = ["Not sent: the game moved on while this was open."]


@pytest.fixture
def party(organiser):
    return Party(amours(ELEVEN), organiser)


@pytest.fixture
def wait(monkeypatch):
    def move_on(seconds):
        clock = time.time
        monkeypatch.setattr(time, "time", lambda: clock() + seconds)

    return move_on


def announce(party, taps=WEDDING, name="Anaïs"):
    return party.page(name).tap(*taps, "Announce it")


def last_event(party):
    """With names for ids."""
    script = party.sync()
    event = str(script.game.table.move.event)
    return re.sub("|".join(script.ids.values()), lambda seat: script.name(seat[0]), event)


@pytest.mark.parametrize(
    "options", [{}, {"order": None}, {"order": None, "chosen_lovers": True}], ids=str
)
def test_each_player_is_offered_what_they_may_do_however_roles_were_given(organiser, options):
    script = amours(ELEVEN, **options)
    script.play("wedding", lovers=["Anaïs", "Djamel"], witnesses=["Hugo", CUPID])
    script.ids["Zed"] = script.write("guest", name="Zed", token="z" * 26)
    party = Party(script, organiser)
    offered = {name: party.page(name).buttons for name in ("Anaïs", CUPID, "Basile", "Zed")}
    assert offered == {"Anaïs": OFFERS, CUPID: ["I accuse"], "Basile": [], "Zed": []}


def test_nothing_is_offered_until_the_game_is_open_and_has_its_couples(organiser):
    party = Party(script := in_phase("amours", NAMES[:8], "prepared"), organiser)
    couples = script.play("couples", pairs=[NAMES[i : i + 2] for i in (0, 2, 4, 6)])
    assert party.page("Anaïs", f"?form=divorce&game={script.game.id}").choices == []
    script.write("phase", game=script.game.id, phase="open")
    assert party.page("Anaïs").buttons == OFFERS
    script.step("undo", target=couples)
    assert party.page("Anaïs").buttons == []


def test_a_wedding_is_asked_announced_to_all_and_recorded_by_the_lovers_yes(party):
    tab = party.page("Anaïs").tap("We are getting married")
    assert tab.main.texts("h2") == ["Anaïs marries…"] and tab.choices == ELEVEN[2:10]
    assert tab.tap("Djamel").choices == [name for name in ELEVEN if name not in ("Anaïs", "Djamel")]
    assert "Hugo" not in tab.tap("Hugo").choices
    assert tab.tap(CUPID).main.texts(".sentence") == ["Djamel and I are getting married!"]
    assert party.kinds() == []
    assert tab.tap("Announce it").buttons == ["Withdraw it"]

    party.script.ids["Zed"] = party.script.write("guest", name="Zed", token="z" * 26)
    for name in ("Basile", "Hugo", "Zed"):
        page = party.page(name)
        assert (page.announced, page.buttons) == ([f"{MARRYING} Djamel must answer."], [])
    lover = party.page("Djamel")
    assert lover.buttons == ["I do", "No"]
    assert lover.tap("I do").main.texts(".outcome") == [
        "Anaïs and Djamel marry. Basile and Chloé are out.",
        "You cannot take this back.",
    ]
    assert party.kinds() == ["announce", "guest"]
    assert (lover.tap("Confirm").announced, lover.buttons) == ([], OFFERS)
    wedding = {"type": "wedding", "lovers": ["Anaïs", "Djamel"], "witnesses": ["Hugo", CUPID]}
    assert last_event(party) == str(wedding)
    game = party.script.game
    assert game.announcements.behind(game.table).entry.guest == party.script.ids["Anaïs"]


def test_back_takes_back_one_answer_and_a_pen_asks_one_again(party):
    tab = party.page("Anaïs", "?lang=en").tap(*WEDDING)
    assert tab.tap("Newlywed Djamel", "Félix").main.texts(".row-text") == ["Félix", "Hugo", CUPID]
    assert tab.tap("Newlywed Félix", "Hugo").main.texts("h2") == ["Who was the first witness?"]
    assert tab.tap("Back").main.texts("h2") == ["Anaïs marries…"]
    assert tab.tap("Back").url == f"/s/{party.script.token('Anaïs')}?lang=en"
    assert tab.tap(*DIVORCE, "Cancel").buttons == OFFERS and party.kinds() == []


def test_witnesses_are_those_still_here_and_cupid_may_be_both(party):
    script = party.script
    script.write("status", guest=script.ids["Basile"], status="absent")
    script.play("leave", player="Gaëlle", with_spouse=True)
    tab = party.page("Anaïs").tap(*WEDDING[:2])
    assert set(ELEVEN) - set(tab.choices) == {"Anaïs", "Djamel", "Basile", "Gaëlle", "Hugo"}
    [told] = tab.tap(CUPID, CUPID, "Announce it").announced
    assert f"Witness: {CUPID}." in told


def test_a_confession_records_the_divorce(party):
    assert announce(party, DIVORCE).buttons == []  # An accusation cannot be withdrawn.
    named = party.page("Hugo")
    assert named.announced == [f"{ACCUSING} Hugo must answer."]
    named.tap("I confess", "Confirm")
    event = {"type": "divorce", "accuser": "Anaïs", "named": "Hugo", "confessed": True}
    assert last_event(party) == str(event)


@pytest.mark.parametrize("lover", ["Djamel", "No lover"])
def test_after_a_denial_the_accuser_can_only_name_their_lover_however_late(organiser, wait, lover):
    chosen = lover == "No lover"
    party = Party(amours(ELEVEN, order=None, chosen_lovers=chosen), organiser)
    escape = party.page("Anaïs").tap(*WEDDING)
    announce(party, DIVORCE)
    denier = party.page("Hugo").tap("I deny it", "Confirm")
    assert denier.announced == [f"{ACCUSING} Hugo denies it. Anaïs must say who falls too."]
    assert denier.buttons == []
    wait(181)
    escape.tap("Announce it")
    announce(party, ("We are getting married", "Anaïs", "Hugo", CUPID), "Djamel")
    accuser = party.page("Anaïs")
    assert accuser.buttons == ["Say who falls with me"]
    assert accuser.tap("Say who falls with me").choices == ELEVEN[2:10] + [lover] * chosen
    accuser.tap(lover, "Confirm")
    event = {"type": "divorce", "accuser": "Anaïs", "named": "Hugo", "confessed": False}
    assert last_event(party) == str(event | ({} if chosen else {"lover": lover}))
    assert party.kinds() == ["announce", "answer", "announce", "event"]


@pytest.mark.parametrize(("name", "other"), [("Anaïs", "Djamel"), ("Djamel", "Anaïs")])
@pytest.mark.parametrize("answer", ["I confess", "I deny it"])
def test_either_accused_answers_cupid_and_the_first_answer_stands(party, name, other, answer):
    assert announce(party, ACCUSATION, CUPID).announced == [
        "Cupid accuses Anaïs and Djamel of being lovers. Anaïs or Djamel must answer."
    ]
    late = party.page(other).tap("I confess")
    party.page(name).tap(answer, "Confirm")
    assert late.tap("Confirm").main.texts(".notice") == ["This has been answered already."]
    event = {"type": "cupid", "named": ["Anaïs", "Djamel"], "right": answer == "I confess"}
    assert last_event(party) == str(event) and party.kinds() == ["announce", "event"]


ENDINGS = {
    "The answer is no: nothing changes.": lambda party: party.page("Djamel").tap("No", "Confirm"),
    "This announcement was withdrawn: nothing changes.": lambda party: party.page("Anaïs").tap(
        "Withdraw it", "Confirm"
    ),
    "A host set this announcement aside: nothing changes.": lambda party: party.answer("aside"),
    "This announcement has lapsed: it no longer fits the game.": lambda party: party.sync().play(
        "leave", player="Chloé", with_spouse=True
    ),
}


@pytest.mark.parametrize("status", ENDINGS)
@pytest.mark.parametrize("then", ["event", "undo", "announcement"])
def test_what_came_to_nothing_says_so_until_something_else_happens(party, status, then):
    announce(party)
    late = party.page("Djamel").tap("I do")
    ENDINGS[status](party)
    written = party.kinds()
    for tab in (party.page("Anaïs"), party.page("Hugo"), late.tap("Confirm")):
        assert tab.announced == [f"{MARRYING} {status}"]
    assert party.kinds() == written and party.page("Anaïs").buttons == OFFERS
    if then == "announcement":
        announce(party, DIVORCE)
    elif then == "undo":
        party.script.undo()
    else:
        party.script.play("cupid", named=["Anaïs", "Hugo"], right=False)
    assert status not in party.page("Hugo").main.text


def test_the_second_waits_with_its_answers_kept_for_three_minutes_at_most(party, wait):
    second = party.page(CUPID).tap(*ACCUSATION)
    announce(party)
    late = party.page("Djamel").tap("I do")
    second.tap("Announce it")
    assert second.main.texts(".failure") == UNSENT and second.main.all("form") == []
    assert second.announced == [f"{MARRYING} Djamel must answer."]
    assert "Other announcements wait" in party.page("Hugo").main.text

    tabs = [second, late, party.page("Hugo")]
    held = [(tab, {"If-None-Match": tab.reload().response.headers["ETag"]}) for tab in tabs]
    wait(170)
    assert [tab.client.get(tab.url, headers=h).status_code for tab, h in held] == [304] * 3
    wait(11)
    assert [tab.client.get(tab.url, headers=h).status_code for tab, h in held] == [200] * 3

    overdue = [f"{MARRYING} No answer in three minutes: a host will finish this."]
    assert late.tap("Confirm").announced == overdue
    for name in ("Anaïs", "Djamel"):
        assert (party.page(name).announced, party.page(name).buttons) == (overdue, OFFERS)
    second.reload().tap("Announce it")
    assert party.kinds() == ["announce", "announce"]


@pytest.mark.parametrize("taps", [2, 4], ids=["half filled", "filled"])
def test_a_form_that_waits_does_not_show_the_lover_to_those_who_gather_round(party, taps):
    form = party.page("Anaïs").tap(*WEDDING[:taps])
    before = form.main.text
    announce(party, ("I am divorcing", "Anaïs"), "Gaëlle")
    assert form.reload().buttons == ["I confess", "I deny it"]
    assert "Djamel" not in form.main.text and form.choices == []
    party.answer("aside"), party.sync()
    assert form.reload().main.text == before


def in_order(tab, *texts):
    places = [tab.main.text.index(text) for text in texts]
    return places == sorted(places)


def test_the_event_that_an_announcement_lapsed_on_is_read_first_even_if_it_is_the_last(party):
    lapsed = "This announcement has lapsed"
    announce(party)
    party.sync().play("leave", player="Chloé", with_spouse=True)
    assert in_order(party.page("Anaïs"), "Everyone, look at your card", lapsed)
    announce(party, DIVORCE)
    party.sync().play("stop")
    assert in_order(page := party.page("Anaïs"), "The game stops here.", ACCUSING, lapsed)
    assert page.buttons == []


def test_an_announcement_left_to_a_host_leads_until_there_is_later_news(party, wait):
    party.script.play("wedding", lovers=["Éloïse", "Hugo"], witnesses=["Inès", "Jules"])
    announce(party)
    wait(181)
    assert in_order(party.page("Djamel"), "a host will finish this", "Éloïse and Hugo marry.")
    party.script.play("cupid", named=["Anaïs", "Inès"], right=False)
    assert in_order(party.page("Djamel"), "Cupid accuses", "a host will finish this")


def test_what_a_player_may_do_comes_between_the_latest_news_and_the_older(party):
    party.script.play("wedding", lovers=["Éloïse", "Hugo"], witnesses=["Inès", "Jules"])
    party.script.play("cupid", named=["Anaïs", "Inès"], right=False)
    page = party.page("Djamel")
    assert in_order(page, "Cupid accuses", *OFFERS, "Before that") and page.buttons == OFFERS


def test_a_form_tells_what_has_happened_since_the_page_that_it_was_opened_from(party):
    party.script.play("cupid", named=["Anaïs", "Inès"], right=False)
    forms = [party.page(name).tap("I am divorcing") for name in ("Anaïs", "Basile")]
    stale = party.page("Jules")
    assert forms[0].main.texts(".story") == []
    party.script.play("wedding", lovers=["Anaïs", "Djamel"], witnesses=["Hugo", "Inès"])
    party.sync()
    news = "Wedding Anaïs and Djamel marry. Basile and Chloé are out. Witnesses: Hugo and Inès."
    for tab in (forms[0].reload(), forms[1].reload(), stale.tap(*DIVORCE)):
        assert tab.main.texts(".story") == [news]


def test_of_many_at_once_one_stands(party):
    tabs = [party.page(name).tap("I am divorcing", "Hugo") for name in ELEVEN[:3]]
    start = threading.Barrier(len(tabs))

    def send(tab):
        start.wait()
        while tab.client.post(url := tab.url, data=tab.request()[1]).status_code == 503:
            pass
        return tab.go(url).main.texts("h1")

    with ThreadPoolExecutor(len(tabs)) as pool:
        assert list(pool.map(send, tabs)).count(["Sent"]) == 1
    assert party.kinds() == ["announce"]


def test_a_resend_records_nothing_after_a_restart_or_an_undo(party, data):
    tabs = [party.page("Anaïs").tap(*WEDDING)]
    requests = [tabs[0].request()]
    tabs[0].tap("Announce it")
    requests.append(party.page("Djamel").tap("I do").request())
    restarted = Tab(create_app(data, lambda: "http://laptop.test"))
    for request in requests * 2:
        assert restarted.post(*request).main.all(".failure") == []
    assert party.kinds() == ["announce", "event"]
    party.script.undo()
    party.sync()
    for url, _fields in requests:
        restarted.post(url, {"after": party.script.game.head})
        assert restarted.go(url).main.texts(".notice") == ["This was sent, and counts once."]
    assert party.kinds() == ["announce", "event", "undo"]
    announce(party)  # Opened again, it is another form.
    assert party.kinds()[3:] == ["announce"]


def test_an_accusation_is_confirmed_again_if_the_game_has_changed_its_meaning(party):
    tab = party.page("Anaïs").tap(*DIVORCE)
    party.script.play("divorce", accuser="Anaïs", named="Chloé", confessed=True)
    party.sync()
    assert tab.tap("Announce it").main.texts(".failure") == UNSENT
    assert tab.main.texts(".sentence") == ["I am divorcing: Djamel loves Hugo!"]
    assert tab.tap("Announce it").announced[0].startswith("Anaïs asks for a divorce")


def test_a_key_takes_no_id_from_anyone(party):
    url, fields = party.page("Anaïs").tap(*WEDDING).request()
    theirs = entry_id(party.script.ids["Djamel"], "shared")
    for key in (party.script.game.head, theirs, "shared", "\0é" * 300):
        tab = party.page("Anaïs").post(re.sub("key=[^&]*", f"key={key}", url), fields)
        assert tab.buttons == ["Withdraw it"]
        party.answer("aside")
    assert theirs not in party.sync().evening.ids


def test_a_slip_acts_only_as_its_own_guest(party):
    script = party.script
    script.ids["Zed"] = script.write("guest", name="Zed", token="z" * 26)

    def borrow(request, owner, *names):
        url, fields = request
        for name in names:
            party.page(name).post(url.replace(script.token(owner), script.token(name)), fields)

    borrow(party.page(CUPID).tap(*ACCUSATION).request(), CUPID, "Hugo", "Zed")
    borrow(party.page("Anaïs").tap(*WEDDING).request(), "Anaïs", CUPID, "Zed", "Djamel")
    announce(party)
    borrow(party.page("Djamel").tap("I do").request(), "Djamel", "Anaïs", "Hugo", "Zed")
    borrow(party.page("Anaïs").tap("Withdraw it").request(), "Anaïs", "Djamel", "Hugo", "Zed")
    assert party.kinds() == ["guest", "announce"]


BARS = {
    "removed": lambda script: script.write("status", guest=script.ids["Djamel"], status="removed"),
    "new slip": lambda script: script.write("slip", guest=script.ids["Djamel"], token="n" * 26),
    "seat given up": lambda script: script.step(
        "seat", seat="Djamel", guest=script.write("guest", name="Zed", token="z" * 26)
    ),
    "turned off": lambda script: script.write("announcing", game=script.game.id, allowed=False),
    "game removed": lambda script: script.write("shelve", game=script.game.id, shelved=True),
    "game over": lambda script: script.play("stop"),
}


@pytest.mark.parametrize("bar", BARS)
@pytest.mark.parametrize("answering", [False, True])
def test_a_form_left_open_writes_nothing_once_its_guest_may_not(party, bar, answering):
    if answering:
        announce(party)
    tab = party.page("Djamel").tap(*(["I do"] if answering else DIVORCE))
    BARS[bar](party.sync())
    written = party.kinds()
    tab.post(tab.url, {"after": party.script.game.head})
    assert tab.main.texts("h1") == ["Sorry" if bar == "new slip" else "Nothing was sent"]
    assert party.kinds() == written
    assert bar == "new slip" or party.page("Djamel").buttons == []


def test_whoever_takes_a_seat_answers_for_it(party):
    announce(party)
    script = party.sync()
    script.ids["Zed"] = script.write("guest", name="Zed", token="z" * 26)
    script.step("seat", seat="Djamel", guest="Zed")
    assert party.page("Hugo").announced[0].endswith("Zed must answer.")
    party.page("Zed").tap("I do", "Confirm")
    assert party.kinds()[-1] == "event"


def test_two_groups_do_not_wait_for_each_other(organiser):
    names = [*NAMES[:8], *(f"Guest {n}" for n in range(8))]
    script = amours(names[:8])
    script.ids |= {n: script.write("guest", name=n, token=f"{n[-1]}" * 26) for n in names[8:]}
    script.start("amours", names[8:]).play("couples", pairs=[names[i::4][2:] for i in range(4)])
    script.write("table", game=script.game.id, table="Garden")
    party = Party(script, organiser)
    announce(party, DIVORCE)
    tab = announce(party, ("I am divorcing", "Guest 1"), "Guest 0")
    assert [told.split()[0] for told in tab.announced] == ["Guest", "Anaïs"]
    assert "Love and Betrayal · Garden" in party.page("Hugo").main.texts(".overline")


def test_a_slip_writes_ten_entries_a_minute_and_holds_no_other_back(party, wait):
    for _ in range(5):
        announce(party).tap("Withdraw it", "Confirm")
    tab = party.page("Anaïs").tap(*WEDDING)
    request = tab.request()
    assert (tab.post(*request).response.status_code, len(party.kinds())) == (429, 10)
    assert "Wait a little" in tab.main.text and tab.response.headers["Retry-After"] == "60"
    announce(party, ("We are getting married", "Anaïs", "Hugo", CUPID), "Djamel")
    party.answer("aside")
    party.sync()
    wait(61)
    assert tab.post(*request).buttons == ["Withdraw it"]


def test_what_the_disk_did_not_take_is_not_called_sent_and_can_be_sent_again(party, monkeypatch):
    def full(*_arguments):
        raise OperationalError("", None, Exception("database or disk is full"))

    tab = party.page("Anaïs").tap(*WEDDING)
    request = tab.request()
    with monkeypatch.context() as patch:
        patch.setattr(drafts, "commit", full)
        assert tab.post(*request).response.status_code == 503
    assert party.page("Djamel").announced == []
    assert tab.post(*request).buttons == ["Withdraw it"]


def test_guests_cannot_write_past_their_hosts_share_of_a_server(shared, ana):
    party, site = Party(amours(ELEVEN), ana), shared.extensions["temoin"]
    tab = party.page("Anaïs").tap(*WEDDING)
    terms, request = site.sharing, tab.request()
    site.sharing = replace(terms, host_megabytes=0)
    assert tab.post(*request).response.status_code == 403
    site.sharing = terms
    assert party.kinds() == [] and tab.post(*request).buttons == ["Withdraw it"]


@pytest.mark.parametrize("field", ["form", "game", "target", "b", "v", "w"])
@pytest.mark.parametrize("value", ["<i x=\0", "9" * 5000], ids=len)
def test_an_address_that_makes_no_sense_writes_nothing(party, field, value):
    url, fields = party.page("Anaïs").tap(*WEDDING).request()
    url = url.replace("?", f"?{field}={value}&")
    tab = party.page("Anaïs").post(url, fields)
    assert tab.response.status_code == 200 and "<i x" not in tab.response.text
    assert party.kinds() == []
