"""The address that paper carries."""

from flask import abort, request

from host.web.common.site import site


def paper_url(default: str = "here") -> str:
    """With `?where=elsewhere`, the laptop's lasting name if it has one, which turns that on."""
    where, name = request.args.get("where", default), site().name
    if where not in ("here", "elsewhere"):
        abort(400)
    if where == "here" or not name:
        return site().public_url()
    name.turn_on()
    return site().name_url
