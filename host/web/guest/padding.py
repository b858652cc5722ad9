"""Makes a guest's page weigh the same whatever its roles: HTTPS hides words, but not sizes."""

import gzip
import re

from flask import request
from werkzeug import Response

CARD = re.compile(rb'(?s)<div class="role-card">.*?</div>')
ETAG = re.compile(rb' data-etag="[^"]*"')  # It depends on the cards, so it is padded with them.
ROOM = 1024  # For one card, compressed. Most take under 400 bytes.
HEADER, FLAGS, HAS_NAME = 10, 3, 8  # Of a gzip file: its length, a place in it, and a bit there.


def padded(response: Response) -> Response:
    """The padding is the file's name, which gzip allows and browsers skip."""
    page = response.get_data()
    public, cards = CARD.subn(b"", ETAG.sub(b"", page))
    if not cards or not request.accept_encodings["gzip"]:
        return response
    packed = bytearray(gzip.compress(page, compresslevel=6, mtime=0))
    size = len(gzip.compress(public, compresslevel=6, mtime=0)) + cards * ROOM
    packed[FLAGS] |= HAS_NAME
    packed[HEADER:HEADER] = b"-" * ((size - len(packed)) % (cards * ROOM)) + b"\0"
    response.set_data(bytes(packed))
    response.content_encoding = "gzip"
    return response
