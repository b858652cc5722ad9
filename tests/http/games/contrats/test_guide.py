"""The guide of Contrats against its deck."""

import pytest

from host.games.contrats import deck


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_guide_lists_every_card_and_marks_the_samples(stranger, language):
    page = stranger.get(f"/rules/contrats?lang={language}").text
    lists = "".join(part.split("</table>")[0] for part in page.split('"contrats-list"')[1:])
    assert lists.count("<tr>") - 4 == sum(map(len, deck.PILES.values())) + len(deck.CONTRACTS)
    assert lists.count('class="badge"') == 7
    assert {"en": "Senator Brady", "fr": "Sénateur Brady"}[language] in lists
