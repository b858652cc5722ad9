from host.games import magie
from tests.support.paper import pictures


def test_the_magie_pack_is_the_one_in_the_rules_and_the_mat_has_every_pile(in_chromium):
    page = in_chromium.open("magie").page
    runs = {"White magic": 3, "Black magic": 3, "White or black": 1}
    pack = {f"{name} {value}": count for name, count in runs.items() for value in range(1, 7)}
    assert pictures(page) == {**pack, "Rotten card": 10, "Piles 1 to 3": 1, "Piles 4 to 6": 1}
    assert page.locator(".cut").count() == magie.PACK.total == 52
    corners = page.get_by_role("img", name="White or black 5").locator(".kit-number")
    assert corners.all_text_contents() == ["5"] * 4
    assert "".join(page.locator(".kit-pile .kit-number").all_text_contents()) == "123123456456"
