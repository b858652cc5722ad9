"""Keys that carry a device's cookie to another address of the same laptop."""

import threading
import time
from collections import deque

from host.common.randomness import new_token
from host.web.common.invitations import same

LIFETIME = 60
KEYS_EACH = 8  # For one device, whose tabs each move by themselves.


class Moves:
    """Each key serves once."""

    def __init__(self) -> None:
        self.issued: dict[str, deque[tuple[str, float]]] = {}  # By the device's secret.
        self.lock = threading.Lock()

    def issue(self, secret: str) -> str:
        key = new_token()
        with self.lock:
            self.issued.setdefault(secret, deque(maxlen=KEYS_EACH)).append((key, time.time()))
        return key

    def redeem(self, key: str) -> str | None:
        with self.lock:
            for secret, keys in self.issued.items():
                for given, issued in keys:
                    if same(key, given):
                        keys.remove((given, issued))
                        return secret if abs(time.time() - issued) < LIFETIME else None
        return None
