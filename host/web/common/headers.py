"""What every response carries."""

import gzip
import re
import time

from flask import request
from werkzeug import Response

from host.web.common.site import site

PAGE_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; object-src 'none'; frame-ancestors 'none'; "
        "form-action 'self'; img-src 'self' data: blob:"  # Drawings in styles; images to share.
    ),
    "Referrer-Policy": "no-referrer",  # Addresses hold keys and tokens.
    "X-Robots-Tag": "noindex, nofollow",
}
HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",  # Also beside an ETag: pages send it back themselves.
    "Vary": "Accept-Encoding",
}


def allowed_to_the_app() -> str:
    """It checks that it can reach this same laptop before it goes to HTTPS, or to its name."""
    host = re.fullmatch(r"([\w.-]+)(:\d+)?", request.host, re.ASCII)
    allowed = [f"https://{host[1]}:*"] if host else []
    if name := site().name:  # Even while it is off: phones keep this page, and its policy.
        allowed.append(f"{request.scheme}://{name.host}:*")
    return f"; connect-src 'self' {' '.join(dict.fromkeys(allowed))}" if allowed else ""


def finish(response: Response) -> Response:
    # A policy does nothing on a script or a style sheet.
    inert = request.path.startswith("/static/") and response.mimetype in (
        "text/javascript",
        "text/css",
    )
    for name, value in (HEADERS if inert else HEADERS | PAGE_HEADERS).items():
        response.headers.setdefault(name, value)
    if request.path.startswith(("/api/", "/b/")):
        # Phones' clocks differ, so they all count by the laptop's.
        response.headers["Temoin-Time"] = str(int(time.time() * 1000))
    elif request.path == "/":
        response.headers["Content-Security-Policy"] += allowed_to_the_app()
    worth_it = (response.content_length or 0) > 500 and response.mimetype != "image/png"
    if worth_it and not response.content_encoding and request.accept_encodings["gzip"]:
        response.set_data(gzip.compress(response.get_data(), compresslevel=6, mtime=0))
        response.content_encoding = "gzip"
    return response
