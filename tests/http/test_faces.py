"""Each game has a colour and a crest, and each role a cameo that gives nothing away."""

import gzip
import re
from itertools import product

import pytest

from host.cli.demo import NAMES
from host.common.resources import BUILT, ROOT
from host.games import DEALERS, GAMES
from host.i18n.language import LANGUAGES
from tests.support.drawings import drawings
from tests.support.room import Room
from tests.support.script import Script, amours


def colours(path):
    """Each name's values: for the light theme, then for the dark one if it has its own."""
    found = {}
    for name, value in re.findall(r"--([\w-]+): #(\w{6})", (ROOT / path).read_text("utf-8")):
        found.setdefault(name, []).append(value)
    return found


def contrast(*pair):
    def luminance(colour):
        parts = (byte / 255 for byte in bytes.fromhex(colour))
        r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts)
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05

    dim, bright = sorted(map(luminance, pair))
    return bright / dim


def shades(game):
    return {name: value for name, [value] in colours(f"static/games/{game}/base.css").items()}


@pytest.mark.parametrize("game", GAMES)
def test_a_games_colour_can_be_read_in_both_themes(game):
    assert contrast("777777", "ffffff") == pytest.approx(4.48, abs=0.01)
    theme, own = colours("static/ui/theme.css"), shades(game)
    pairs = [(own["game-deep"], theme["ivory"][0]), (own["game-pale"], theme["on-plum"][1])]
    for side, (ink, tint) in enumerate([("game-deep", "game-wash"), ("game-pale", "game-dusk")]):
        pairs += [(own[ink], on) for on in (own[tint], theme["paper"][side], theme["card"][side])]
        pairs += [(theme[text][side], own[tint]) for text in ("ink", "faint", "gold-ink", "alarm")]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []


def test_every_style_sheet_knows_every_game_and_no_two_games_look_alike():
    sheets = list(BUILT.glob("*.css"))
    assert sheets
    for sheet, game in product(sheets, GAMES):
        assert f"url(games/{game}/crest.svg)" in sheet.read_text("utf-8")
    crests = {game: (BUILT / f"games/{game}/crest.svg").read_text("utf-8") for game in GAMES}
    assert all(f'fill="#{shades(game)["game-deep"]}"' in crests[game] for game in GAMES)
    assert len({shades(game)["game-deep"] for game in GAMES}) == len(GAMES)


@pytest.mark.parametrize("game", DEALERS)
def test_each_role_has_its_own_cameo_and_the_app_has_the_same(game, organiser):
    own = drawings(organiser, f"games/{game}/cameos.svg")
    assert list(own) == [f"cameo-{game}-{role}" for role in DEALERS[game].CARDS]
    assert len({re.sub(rb'id="[^"]*"', b"", each) for each in own.values()}) == len(own)
    assert own.items() <= drawings(organiser, "drawings.svg").items()


@pytest.mark.parametrize("game", [game for game in DEALERS if DEALERS[game].EACH_ROUND])
def test_the_printed_cards_bear_the_same_cameos(game, organiser):
    paper = organiser.get(f"/print/{game}", follow_redirects=True).text
    for cameo in drawings(organiser, f"games/{game}/cameos.svg").values():
        strokes = re.findall(r' d="[^"]+"', cameo.decode())
        assert strokes and all(stroke in paper for stroke in strokes)


def test_the_phone_has_the_guides_playing_cards_in_each_language(organiser):
    found = drawings(organiser, "drawings.svg")
    for code, pack, role in product(LANGUAGES, ("french", "spanish"), DEALERS["assassin"].CARDS):
        assert f"assassin-{code}-{pack}-{role}" in found
    assert b">Q<" in found["assassin-en-french-queen"]
    assert b">D<" in found["assassin-fr-french-queen"]


def winks(turn):
    script = Script(NAMES[:6]).start("assassin")
    script.step("deal", order=[(seat + turn) % 6 for seat in range(6)])
    return script


def lovers(turn):
    names = [NAMES[0], "Basile", "Chloé", "Jo", "Inès", "".join(map(chr, range(0x4E00, 0x4E3C)))]
    return amours([*names, "Hugo", "Léon"], order=[[0, 1, 2, 3], [0, 2, 1, 3], [0, 3, 2, 1]][turn])


@pytest.mark.parametrize(("deal", "turns"), [(winks, 6), (lovers, 3)])
def test_neither_a_pages_weight_nor_what_it_asks_for_tells_its_role(deal, turns, organiser):
    pages, weights, requests = set(), set(), set()
    for turn in range(turns):
        script = deal(turn)
        organiser.post(f"/api/evenings/{script.id}/entries", json={"entries": script.entries})
        plain = organiser.get(path := f"/s/{script.token('Anaïs')}").data
        packed = organiser.get(path, headers={"Accept-Encoding": "gzip"}).data
        assert gzip.decompress(packed) == plain
        public = re.sub(rb'(?s)<div class="role-card">.*?</div>| data-etag=".*?"', b"", plain)
        pages.add(re.search(rb'class="role-title".*', plain)[0])
        # Each evening has ids of its own, so the page without its card and tag is the yardstick.
        weights.add(len(packed) - len(gzip.compress(public, compresslevel=6)))
        requests.add(tuple(re.findall(rb'(?:href|src)="(/static/[^"#]*)', plain)))
    assert (len(pages), len(weights), len(requests)) == (turns, 1, 1)
    assert any(address.endswith(b"cameos.svg") for address in requests.pop())


def test_an_ink_slip_has_its_cameo_inside_and_its_crest_outside(organiser):
    room = Room(script := amours(), organiser)
    sheet = room.paper(f"ink/{script.game.id}")
    assert sheet.attributes["data-game"] == "amours"
    drawn = {f"#{node.attributes['id']}" for node in sheet.all("id")}
    used = [slip.all(".ink-role")[0].all("use")[0].attributes["href"] for slip in sheet.all(".ink")]
    assert sorted(used) == ["#cameo-amours-cupid"] + ["#cameo-amours-lover"] * 12
    assert set(used) <= drawn and len(sheet.all(".crest")) == 13
