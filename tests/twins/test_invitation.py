"""The invitation: what the log keeps of it, and the card that the phone makes."""

import pytest

from host.common.refusal import Refusal
from host.evening.evening import Evening
from host.evening.invitation import Invitation
from host.evening.kinds import LAST_DAY, MAX_WORDING
from tests.support.script import Script
from tests.support.trace import trace_log


def folded(twin, **fields):
    script = Script([])
    entries = [*script.entries, script.draft("invitation", **fields)]
    assert twin.call("traceLog", entries) == trace_log(entries)
    return Evening(entries).invitation


@pytest.mark.parametrize(
    "fields",
    [
        {},
        {"day": 0, "start": 0, "dress": ""},
        {"day": LAST_DAY, "start": 1439, "place": "🎩" * MAX_WORDING, "dress": "<b>{place}</b>"},
        {"day": None, "start": None, "dress": None},
    ],
)
def test_both_folds_keep_it_as_it_was_written(fields, twin):
    assert folded(twin, **fields) == Invitation(**fields)


@pytest.mark.parametrize(
    "fields",
    [
        {"day": -1},
        {"day": LAST_DAY + 1},
        {"day": "2027-05-01"},
        {"start": 1440},
        {"place": "a" * (MAX_WORDING + 1)},
        {"place": 12},
        {"dress": "a\0b"},
    ],
)
def test_both_folds_refuse_what_no_card_could_show(fields, twin):
    with pytest.raises(Refusal):
        folded(twin, **fields)
