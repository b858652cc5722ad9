"""The kits as paper: counted against the rules, printed to PDF, measured and scanned."""

import re
from collections import Counter
from itertools import pairwise

import pytest
from pypdfium2 import PdfDocument
from pypdfium2.raw import FPDF_PAGEOBJ_PATH

from host.games import DEALERS, GAMES, amours, assassin_deal, magie
from host.games.fields import Fields
from host.games.roster import FEWEST, MOST
from host.web.print.rules_cards import source
from tests.support.paper import DPI, MM, Paper, module_mm

PRINTINGS = [("A4", "fr"), ("Letter", "en")]


def pictures(page):
    """How many pictures bear each name."""
    names = "(found) => found.map((picture) => picture.ariaLabel)"
    return Counter(page.get_by_role("img").evaluate_all(names))


def frames(sheet):
    """The centre of each card's frame, in millimetres from the middle of the top edge."""
    width, height = sheet.get_size()
    centres = []
    for path in sheet.get_objects([FPDF_PAGEOBJ_PATH]):
        left, bottom, right, top = path.get_bounds()
        if 57 <= (right - left) * MM < 58 and 82 <= (top - bottom) * MM < 83:
            centres.append(((left + right - width) / 2 * MM, (height - (top + bottom) / 2) * MM))
    return list(dict.fromkeys((round(x, 1), round(y, 1)) for x, y in centres))  # A back has two.


def cuts(sheet):
    """The millimetres between cut marks, across and down, read just inside the outermost cuts."""
    ink = (
        sheet.render(scale=DPI / 72).to_pil().convert("L").point(lambda shade: 255 * (shade < 200))
    )
    left, top, _, _ = ink.getbbox()
    inside = round(1.5 * DPI / 25.4)
    across = [ink.getpixel((x, top + inside)) for x in range(ink.width)]
    down = [ink.getpixel((left + inside, y)) for y in range(ink.height)]
    marks = ([at for at, (a, b) in enumerate(pairwise(line)) if b > a] for line in (across, down))
    return [[(b - a) * 25.4 / DPI for a, b in pairwise(found)] for found in marks]


def test_the_magie_pack_is_the_one_in_the_rules_and_the_mat_has_every_pile(in_chromium):
    page = in_chromium.open("magie").page
    runs = {"White magic": 3, "Black magic": 3, "White or black": 1}
    pack = {f"{name} {value}": count for name, count in runs.items() for value in range(1, 7)}
    assert pictures(page) == {**pack, "Rotten card": 10, "Piles 1 to 3": 1, "Piles 4 to 6": 1}
    assert page.locator(".cut").count() == magie.PACK.total == 52
    corners = page.get_by_role("img", name="White or black 5").locator(".kit-number")
    assert corners.all_text_contents() == ["5"] * 4
    assert "".join(page.locator(".kit-pile .kit-number").all_text_contents()) == "123123456456"


def test_the_role_cards_seat_every_table_of_both_games(in_chromium):
    page = in_chromium.open("assassin").page
    titles = {card.title: role for d in DEALERS.values() for role, card in d.CARDS.items()}
    roles = [titles[title] for title in page.locator(".cut h2").all_inner_texts()]
    for players in range(FEWEST, MOST + 1):
        sheets = 1 + sum(players > most for most in (5, 14, 23))  # As the advice promises.
        for table in (
            assassin_deal.roles(players),
            assassin_deal.roles(players, without=assassin_deal.EXTRAS),
            ["candyman", "police", *["citizen"] * (players - 2)],
        ):
            assert Counter(table) <= Counter(roles[: 9 * sheets])
    assert len(roles) == 34


def test_the_rings_are_just_enough_for_sixteen_players_who_do_nothing_but_marry(in_chromium):
    """No game earns more: only a wedding makes rings, and no event adds a couple."""
    players = tuple("ABCDEFGHIJKLMNOP")
    game = amours.start(players, Fields({}))
    pairs = [list(players[seat : seat + 2]) for seat in range(0, 16, 2)]
    game = amours.play(game, Fields({"type": "couples", "pairs": pairs}))
    while not game.over:
        lovers, exes = zip(*(couple.partners for couple in game.couples[:2]), strict=True)
        wedding = {"type": "wedding", "lovers": list(lovers), "witnesses": list(exes)}
        game = amours.play(game, Fields(wedding))
    singles, doubles = sum(game.singles.values()), sum(couple.doubles for couple in game.couples)
    assert pictures(in_chromium.open("amours").page) == {
        "Single ring": singles,
        "Double ring": doubles,
    }
    assert [len(PdfDocument(in_chromium.page.pdf(format=size))) for size, _ in PRINTINGS] == [1, 1]


@pytest.mark.parametrize(("size", "language"), PRINTINGS)
@pytest.mark.parametrize(
    ("kit", "counts", "mat"), [("magie", [9] * 5 + [7], 3), ("assassin", [9] * 3 + [7], 0)]
)
def test_cards_are_poker_size_and_each_has_its_back_behind_it(
    kit, counts, mat, size, language, press
):
    pdf = PdfDocument(press.open(f"{kit}?lang={language}&backs=1").pdf(size))
    assert len(pdf) == 2 * len(counts) + mat  # A blank side parts the mat's halves.
    assert cuts(pdf[0]) == [pytest.approx([mm] * 3, abs=0.35) for mm in (63, 88)]
    for sheet, count in enumerate(counts):
        faces, backs = frames(pdf[2 * sheet]), frames(pdf[2 * sheet + 1])
        assert len(faces) == count
        assert [pytest.approx((-x, y), abs=0.5) for x, y in faces] == backs
    assert press.spilling() == []


def test_backs_are_left_out_unless_asked_for(press):
    paper = Paper(press.open("magie"), "Letter")
    assert [len(frames(sheet)) for sheet in paper.pdf] == [9, 9, 9, 9, 9, 7, 0, 0]
    for left, top, right, bottom in paper.extents(DPI)[-2:]:
        assert (right - left, bottom - top) == pytest.approx((190, 260), abs=1)


@pytest.mark.parametrize(("size", "language"), [*PRINTINGS, ("Letter", "fr")])
def test_each_rules_card_is_one_page_whose_code_opens_its_guide(size, language, press):
    paper = Paper(press.open(f"rules?lang={language}"), size)
    for game, (code,), text in zip(GAMES, paper.codes(), paper.texts, strict=True):
        assert code.text == f"{press.laptop.url}/rules/{game}"
        assert code.text in text  # The footer is on the same page.
        assert module_mm(code) >= 0.6
        assert press.laptop.request(code.text).status == 200
        assert text.count("†") == source(game, language).count("(#ruling)") + 1
        figures = re.findall(r"[+−]\d", source(game, language))
        assert Counter(re.findall(r"[+−]\d", text)) == Counter(figures)
    assert press.spilling() == []


@pytest.mark.parametrize("game", GAMES)
def test_a_rules_card_has_the_same_shape_and_figures_in_both_languages(game):
    def shape(language):
        return re.findall(r"(?m)^#+ |\]\([^)]+\)|^- |^---|^\||\d+", source(game, language))

    assert shape("fr") == shape("en")
    french = re.sub(r"\|[-|]+\|", "", source(game, "fr"))
    assert not re.search(r"(?<!\xa0)[;:!?»]|«(?!\xa0)|'", french)


def test_the_index_leads_to_every_kit_and_rules_card(in_chromium):
    page = in_chromium.open("").page
    in_chromium.phone.fits()
    links = page.get_by_role("link").evaluate_all("(found) => found.map((link) => link.pathname)")
    sheets = {f"/print/{folder}{game}" for game in GAMES for folder in ("", "rules/")}
    assert {*sheets, "/print/rules"} <= set(links)
    page.get_by_role("region", name="Candyman").get_by_role("link", name="Rules card").click()
    page.wait_for_url("**/print/rules/candyman*")
    assert page.get_by_role("article").count() == 1


def test_candyman_leads_to_assassins_cards_with_the_same_choices(organiser):
    response = organiser.get("/print/candyman?lang=fr&backs=1")
    assert response.location == "/print/assassin?lang=fr&backs=1"


def test_only_the_organiser_prints_and_only_games_that_exist(organiser, stranger):
    for path in ("", "magie", "candyman", "rules", "rules/magie"):
        assert stranger.get(f"/print/{path}").status_code == 401
    for path in ("loup", "cards", "rules/loup"):
        assert organiser.get(f"/print/{path}").status_code == 404
