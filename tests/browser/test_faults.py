import resource
import sys

import pytest

from tests.support.script import amours

WEDDING = ("Wedding", "Anaïs", "Djamel", "Hugo", "Inès", "Record")


@pytest.mark.skipif(sys.platform != "linux", reason="it needs prlimit")
def test_on_a_full_disk_the_phone_is_told_and_keeps_its_entries(phone, laptop):
    script = laptop.send(amours())
    phone.open(script.path).sees("6 couples")
    resource.prlimit(laptop.process.pid, resource.RLIMIT_FSIZE, (20_000, resource.RLIM_INFINITY))
    try:
        phone.tap(*WEDDING).sees("Changes cannot be sent.", "1 change to send")
        phone.open_notice().sees("Check that its disk has room")
        assert laptop.entries(script.id) == script.entries
        assert "Chloé" in laptop.request(f"/s/{script.token('Félix')}").read().decode()
    finally:
        resource.prlimit(laptop.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
    phone.saved().never_sees("cannot be sent")
    assert len(laptop.entries(script.id)) == len(script.entries) + 1
