"""Keys that carry a device's cookie to another address of the same laptop."""

import threading
import time

from host.common.randomness import new_token
from host.web.common.invitations import same

LIFETIME = 60


class Moves:
    """A device has one key at a time, and it serves once."""

    def __init__(self) -> None:
        self.issued: dict[str, tuple[str, float]] = {}  # By the device's secret.
        self.lock = threading.Lock()

    def issue(self, secret: str) -> str:
        key = new_token()
        with self.lock:
            self.issued[secret] = key, time.time()
        return key

    def redeem(self, key: str) -> str | None:
        with self.lock:
            for secret, (given, issued) in self.issued.items():
                if same(key, given):
                    del self.issued[secret]
                    return secret if abs(time.time() - issued) < LIFETIME else None
        return None
