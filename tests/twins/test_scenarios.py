import json
from dataclasses import asdict

import pytest

from host.games import GAMES
from host.games.record import Refused, score
from tests.support.data import SCENARIOS

CASES = [file.stem for game in GAMES for file in sorted(SCENARIOS.glob(f"{game}-*.json"))]


def read(name):
    record = json.loads((SCENARIOS / f"{name}.json").read_text(encoding="utf-8"))
    return record, record["expect"]


@pytest.mark.parametrize("name", CASES)
def test_python_gives_the_expected_result(name):
    record, expected = read(name)
    outcome = score(record)
    refused = isinstance(outcome, Refused)
    assert ({"refused": {"event": outcome.event}} if refused else asdict(outcome)) == expected


@pytest.mark.parametrize("name", CASES)
def test_javascript_gives_the_expected_result(name, twin):
    record, expected = read(name)
    [trace] = twin.call("traceRecords", [record])
    for index, step in enumerate(trace):
        if "code" in step:
            assert {"refused": {"event": index - 1 if index else None}} == expected
            return
    assert {**trace[-1], "scores": dict(trace[-1]["scores"])} == expected
