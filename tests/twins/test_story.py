"""After every step of a seeded evening, the phone's story names those who then held the seats."""

import pytest

from host.evening.evening import Evening
from tests.support.mixtures import mixture, sittings


@pytest.mark.parametrize("seed", range(4))
def test_the_story_names_nobody_for_what_someone_else_did(seed, twin):
    entries, evening, since_replaced = mixture(seed).entries, Evening(), 0
    for entry, story in zip(entries, twin.call("namedInStory", entries), strict=True):
        evening.apply(entry)
        if story is None:
            continue
        seated = [{*sitting.values()} for _, sitting in sittings(evening.games[entry["game"]])]
        for named, before, after in zip(story, seated[:-1], seated[1:], strict=True):
            assert {*named} <= before | after, entry
            since_replaced += len({*named} - seated[-1])
    assert since_replaced > 0
