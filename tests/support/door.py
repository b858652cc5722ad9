"""Arrivals at the door, in English.

link = open_door(host, script.id)
arrive(host, new_phone(), link, "Hugo")
"""

from contextlib import closing
from html import unescape
from http.client import HTTPConnection
from re import findall
from urllib.parse import urlencode

from playwright.sync_api import expect


def open_door(host, evening_id):
    """Leaves the host on the door's screen, and returns the link in its code."""
    host.open(f"/e/{evening_id}/door").tap("Open the door")
    host.page.get_by_alt_text("The welcome code").wait_for()
    return door_link(host.laptop, evening_id)


def door_link(laptop, evening_id):
    codes = [entry for entry in laptop.entries(evening_id) if entry["kind"] == "door"]
    return f"{laptop.url}/d/{codes[-1]['token']}"


def knock(guest, link, name):
    """Picks the name, or types it if it is not listed. Returns the word. In any language."""
    guest.page.goto(link)
    if (listed := guest.page.get_by_role("button", name=name, exact=True)).count():
        listed.tap()
    else:
        guest.page.locator("#unlisted input").fill(name)
        guest.page.locator("#unlisted button").tap()
    return guest.page.locator(".door-word").text_content()


def knock_unseen(laptop, link, name):
    """The same with no browser, for a crowd."""
    page = laptop.request(link)
    cookie = {"Cookie": page.headers["Set-Cookie"].split(";")[0]}
    buttons = findall(r'name="guest" value="(\w+)">([^<]*)', page.read().decode())
    listed = {unescape(label): guest for guest, label in buttons}
    form = urlencode({"guest": listed[name]} if name in listed else {"name": name}).encode()
    with closing(HTTPConnection("127.0.0.1", laptop.port)) as connection:
        headers = {**cookie, "Content-Type": "application/x-www-form-urlencoded"}
        connection.request("POST", link.removeprefix(laptop.url), form, headers)
        assert connection.getresponse().status == 303
    return findall(r'door-word"[^>]*>(\w+)', laptop.request(link, headers=cookie).read().decode())[
        0
    ]


def request_of(host, word):
    return host.page.get_by_role("article").filter(has=host.page.get_by_text(word, exact=True))


def names_to_read(host):
    return host.page.locator(".names-to-read .chip")


def let_all_in(host, count, label=None):
    """The one tap under the welcome code, once so many names are there."""
    expect(names_to_read(host)).to_have_count(count)
    label = label or (f"Let in {count} guests" if count > 1 else "Let in")
    host.page.locator(".names-to-read").get_by_role("button", name=label, exact=True).tap()
    host.taps += 1
    expect(names_to_read(host)).to_have_count(0)


def let_in(host, word, answer="let in"):
    """Under the welcome code. With a word to check, the first of “Let in…” and “Add and let in”."""
    request = request_of(host, word)
    request.or_(names_to_read(host)).first.wait_for()
    if not request.count():
        return let_all_in(host, 1)
    request.get_by_role("button", name=answer).first.tap()
    host.taps += 1
    return expect(request).to_have_count(0)


def arrive(host, guest, link, name):
    """Ends with the guest on their own page."""
    let_in(host, knock(guest, link, name))
    guest.page.wait_for_url("**/s/*")
    return guest
