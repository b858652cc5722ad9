"""The text of the rules cards."""

import re

import pytest

from host.games import GAMES
from host.i18n.language import LANGUAGES
from host.web.print.rules_cards import source


@pytest.mark.parametrize("game", GAMES)
def test_a_rules_card_has_the_same_shape_and_figures_in_every_language(game):
    def shape(language):
        return re.findall(r"(?m)^#+ |\]\([^)]+\)|^- |^---|^\||\d+", source(game, language))

    for language in LANGUAGES:
        assert shape(language) == shape("en"), language
    french = re.sub(r"\|[-|]+\|", "", source(game, "fr"))
    assert not re.search(r"(?<!\xa0)[;:!?»]|«(?!\xa0)|'", french)
