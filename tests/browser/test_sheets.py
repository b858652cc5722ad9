"""Every sheet at its most crowded, from both engines, and with margins and fonts that we lack."""

from collections import Counter
from unicodedata import normalize

import pytest

from host.cli.options import PUBLIC_URL
from host.games import GAMES
from tests.support.laptop import Laptop
from tests.support.needs import font
from tests.support.paper import Paper, module_mm
from tests.support.script import Script, amours, whole_evening

LAPTOP_NAME = f"{'w' * 32}.{'m' * 32}.test"
NAMES = [f"{number:02}{'W' * 58}" for number in range(34)]
WIFI = ("W" * 32, ";" * 64)
PAGES = {
    "slips": 6, "ink": 3, "hat": 2, "certificates": 3, "souvenir": 2, "ties": 4,
    "rules": len(GAMES), "amours": 1, "assassin": 4, "assassin-backs": 8, "magie": 8,
    "magie-backs": 15, "contrats": 16, "contrats-backs": 32,
}  # fmt: skip
ONE_SIDED = [name for name in PAGES if not name.endswith("backs")]
SIZES = {"A4": (210, 297), "Letter": (215.9, 279.4)}


@pytest.fixture
def laptop(tmp_path):
    with Laptop(tmp_path / "data", LAPTOP_NAME).running() as started:
        yield started


@pytest.fixture
def sheets(laptop):
    """The address of each sheet, and what its codes must say."""
    assert PUBLIC_URL.fullmatch(laptop.url) and not PUBLIC_URL.fullmatch(f"http://w{LAPTOP_NAME}")
    party = laptop.send(Script(NAMES, "W" * 60))
    love = laptop.send(amours(NAMES[:16]))
    hat = laptop.send(Script(NAMES[:8]).start("candyman"))
    past = whole_evening(NAMES)
    past.write("evening", name="W" * 60)
    laptop.send(past)
    ties = Script(NAMES, "W" * 60)
    for first in range(12):
        ties.start("candyman", NAMES[first : first + 6], rounds=1)
        seller, police, *buyers = NAMES[first : first + 6]
        ties.play("round", candyman=seller, police=police, buyers=[], accused=buyers, caught=True)
    laptop.send(ties)
    wifi = f"WIFI:S:{WIFI[0]};T:WPA;P:" + r"\;" * 64 + ";;"
    slips = [f"{laptop.url}/s/{party.token(name)}" for name in NAMES]
    roles = ["candyman", "police", *["citizen"] * 6]
    return {
        **{name: (name.replace("-backs", "?backs=1"), []) for name in PAGES},
        "slips": (
            f"{party.id}/slips",
            [wifi, *slips],
        ),
        "ink": (f"{love.id}/ink/{love.game.id}", []),
        "hat": (f"{hat.id}/ink/{hat.game.id}", [f"{laptop.url}/rules/candyman/{r}" for r in roles]),
        "certificates": (f"{past.id}/certificates", []),
        "souvenir": (f"{past.id}/souvenir", []),
        "ties": (f"{ties.id}/souvenir", []),
        "rules": ("rules", [f"{laptop.url}/rules/{game}" for game in GAMES]),
    }


def show(press, path, language):
    press.open(f"{path}{'&' if '?' in path else '?'}lang={language}")
    return press.add_wifi(*WIFI) if path.endswith("slips") else press


def alphabet(text):
    """A page's letters, whatever the order and the ligatures in which an engine writes them."""
    return Counter(filter(str.isalnum, normalize("NFKC", text)))


# The tests of each kind of sheet print it on A4 in French, and on Letter in English.
@pytest.mark.parametrize(
    ("sheet", "size", "language"),
    [*((name, "A4", "en") for name in PAGES), *((name, "Letter", "fr") for name in ONE_SIDED)],
)
def test_both_engines_print_the_same_pages(sheet, size, language, sheets, in_chromium, in_webkit):
    path, links = sheets[sheet]
    papers = []
    for press in (in_chromium, in_webkit):
        papers.append(paper := Paper(show(press, path, language), size))
        assert len(paper.pdf) == PAGES[sheet]
        assert press.spilling() == []
        if sheet in ONE_SIDED:  # Backs change nothing on the faces.
            assert paper.collisions() == set()
        if links:
            assert paper.letters_on_codes() == []
            assert min(module_mm(code) for codes in paper.codes() for code in codes) >= 0.6
            for dpi in (100, 150, 200, 300):
                assert paper.scanned(dpi) == links, dpi
    one, other = papers
    assert list(map(alphabet, one.texts)) == list(map(alphabet, other.texts))
    assert one.extents() == [pytest.approx(extent, abs=1.1) for extent in other.extents()]


@pytest.mark.parametrize(
    ("size", "margins"), [("Letter", (12.7, 12.7)), ("Letter", (20, 6)), ("A4", (18, 18))]
)
@pytest.mark.parametrize("sheet", ["slips", "hat", "rules", "assassin"])
def test_a_safari_that_keeps_its_own_margins_prints_the_same_pages_smaller(
    sheet, size, margins, sheets, in_webkit
):
    path, links = sheets[sheet]
    show(in_webkit, path, "fr").run("""
        const [styles] = document.styleSheets;
        styles.deleteRule([...styles.cssRules].findIndex((rule) => rule instanceof CSSPageRule));
    """)
    paper = Paper(in_webkit, size, margins=margins)
    assert len(paper.pdf) == PAGES[sheet]
    assert paper.scanned() == links
    left, top, right, bottom = paper.extents()[0]
    room = [side - 2 * margin for side, margin in zip(SIZES[size], margins[::-1], strict=True)]
    assert (left + right) / 2 == pytest.approx(SIZES[size][0] / 2, abs=1)
    assert 0.9 < max((right - left) / room[0], (bottom - top) / room[1]) <= 1


@pytest.mark.parametrize("sheet", ONE_SIDED)
def test_a_font_wider_than_any_phones_spills_nothing(sheet, sheets, in_webkit):
    show(in_webkit, sheets[sheet][0], "fr")
    wide = font("URW Bookman", "fonts-urw-base35")
    in_webkit.run(f"document.documentElement.style.setProperty('--serif', '{wide}')")
    paper = Paper(in_webkit, "Letter")
    assert (len(paper.pdf), in_webkit.spilling(), paper.collisions()) == (PAGES[sheet], [], set())
