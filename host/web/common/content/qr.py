"""QR codes as inline SVG: dark on white in any theme, with a margin of four modules."""

from itertools import groupby

from flask import render_template
from flask_babel import gettext as _
from markupsafe import Markup
from werkzeug import Response


def qr_svg(text: str, label: str) -> Markup:
    import qrcode  # Slow to import, and most requests draw no code.

    code = qrcode.QRCode(border=4)
    code.add_data(text)
    matrix = code.get_matrix()
    return Markup(render_template("qr.html", size=len(matrix), path=outline(matrix), label=label))


def qr_image(link: str) -> Response:
    """For an `<img>` on the phone."""
    return Response(str(qr_svg(link, _("QR code"))), mimetype="image/svg+xml")


def outline(matrix: list[list[bool]]) -> str:
    """One rectangle for each run of dark modules, where qrcode's own SVG has one a module."""
    runs = []
    for y, row in enumerate(matrix):
        x = 0
        for dark, modules in groupby(row):
            width = len(list(modules))
            if dark:
                runs.append(f"M{x} {y}h{width}v1h-{width}z")
            x += width
    return "".join(runs)
