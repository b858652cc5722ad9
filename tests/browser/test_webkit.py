"""The main flow in WebKitGTK: the engine of every iPhone, though not Safari itself."""

import http.client
import os
import signal
import socket
import subprocess
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import pytest
from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.support.wait import WebDriverWait
from urllib3.exceptions import HTTPError

from host.cli.demo import NAMES
from host.evening.evening import Evening
from tests.support.laptop import free_port, until
from tests.support.needs import program
from tests.support.paper import Paper
from tests.support.presses import webkit_press


@pytest.fixture
def proxy(laptop):
    """WebKit cannot map a name to loopback, so this takes its requests to the laptop alone."""

    class Relay(BaseHTTPRequestHandler):
        def relay(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            connection = http.client.HTTPConnection("127.0.0.1", laptop.port)
            with suppress(OSError):  # With the laptop off, the connection just drops.
                if urlsplit(self.path).hostname == laptop.name:
                    connection.request(
                        self.command, self.path.removeprefix(laptop.url), body, dict(self.headers)
                    )
                    response = connection.getresponse()
                    self.send_response_only(response.status)
                    for header in response.getheaders():
                        self.send_header(*header)
                    self.end_headers()
                    self.wfile.write(response.read())

        do_GET = do_POST = relay

    with ThreadingHTTPServer(("127.0.0.1", 0), Relay) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture
def webkit(proxy, tmp_path):
    port = free_port()
    command = [program("xvfb-run", "xvfb"), "-a", program("WebKitWebDriver", "webkit2gtk-driver")]
    env = {
        **os.environ,
        "HOME": str(tmp_path),
        "LANGUAGE": "en",
        "NO_AT_BRIDGE": "1",
        "GIO_USE_PROXY_RESOLVER": "dummy",
    }
    process = subprocess.Popen(
        [*command, "--host=127.0.0.1", f"--port={port}"], env=env, start_new_session=True
    )

    def listening():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    try:
        until(listening)
        options = webdriver.WebKitGTKOptions()
        options.proxy = webdriver.Proxy({"proxyType": "manual", "httpProxy": proxy})
        client = ClientConfig(f"http://127.0.0.1:{port}", timeout=20)
        with webdriver.Remote(
            client.remote_server_addr, options=options, client_config=client
        ) as driver:
            yield driver
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        process.wait()


def test_a_game_is_dealt_its_slips_printed_and_scanned_and_it_is_played_offline(
    webkit, laptop, tmp_path
):
    # WebKit's driver never answers a question that reaches a page as it is being left.
    wait = WebDriverWait(webkit, 45, 0.05, [WebDriverException, HTTPError]).until

    def find(path):
        return wait(lambda _: webkit.find_element("xpath", path))

    def tap(*names):
        for name in names:
            path = f'(//button|//a|//summary)[starts-with(normalize-space(), "{name}")]'
            wait(
                lambda _, path=path: (
                    not webkit.find_elements("css selector", ".shield")
                    and webkit.find_element("xpath", path).click() is None
                )
            )

    def sees(text):
        wait(lambda _: text in webkit.find_element("tag name", "body").text)

    webkit.get(laptop.link)
    find("/html[@data-kept]")
    assert webkit.execute_script("return isSecureContext") is False
    tap("Play Love and Betrayal")
    find("//input").send_keys(NAMES[7])
    find("//textarea").send_keys(", ".join(NAMES[:7]))
    tap("Continue", "Everyone’s phone", "Let the app deal", "Begin play")
    sees("Pause")
    sees("Saved on the laptop")
    [summary] = laptop.api("evenings")

    def folded():
        evening = Evening(laptop.entries(summary["id"]))
        return evening, next(iter(evening.games.values())).table

    evening, table = folded()
    hero = next(guest for guest in evening.guests.values() if guest.name == NAMES[0])
    lover = evening.guests[table.role(hero.id).seats["lover"]].name
    game = webkit.current_url
    tap("More", "The deal", "Print the slips", "On this Wi-Fi", "Add a Wi-Fi code")
    find('//input[@name="network"]').send_keys("Chez Zoe", webdriver.Keys.ENTER)
    sees("First, join the Wi-Fi")
    tap("Français")
    sees("D’abord, rejoignez le Wi-Fi")
    tap("Retour")
    wait(lambda _: "/print/" not in webkit.current_url)
    tap("Back to the game")
    with webkit_press(tmp_path) as press:
        paper = Paper(press.pair(laptop).open(f"{summary['id']}/slips"), "Letter")
    assert hero.name in paper.texts[0]
    links = paper.scanned()
    assert links == [f"{laptop.url}/s/{guest.token}" for guest in evening.listed()]
    webkit.get(links[1])  # The first is the host's own.
    sees(hero.name)
    tap("Show my role")
    assert find('//p[@class="role-title"]').text == lover
    until(lambda: laptop.entries(summary["id"])[-1]["kind"] == "seen")  # Once it has been read.
    webkit.get(game)
    sees("Seen by 1 of 8")
    find("/html[@data-kept]")

    laptop.kill()
    tap("Wedding", hero.name, lover, *[name for name in NAMES[1:8] if name != lover][:2], "Record")
    tap("More", "End the game now")
    sees("Offline, nothing is lost")
    find("//p[@data-waiting='2']")
    laptop.start()
    sees("Saved on the laptop")
    webkit.refresh()
    evening, table = folded()
    sees(" and ".join(evening.guests[seat].name for seat in table.result().winners) + " win!")
