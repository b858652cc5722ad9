"""Two hosts of one shared server."""

import pytest

from tests.support.holders import new_host


@pytest.fixture
def ana(shared):
    return new_host(shared)


@pytest.fixture
def bob(shared):
    return new_host(shared)
