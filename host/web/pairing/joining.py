"""A link to all of a host's evenings makes the phone that host's. It may be a friend's link."""

from collections.abc import Iterable

from flask import make_response, redirect, render_template, request
from flask_babel import gettext as _
from flask_babel import ngettext
from werkzeug import Response

from host.games.fields import Fields
from host.store.access import devices, merging
from host.store.access.sharing import Sharing
from host.store.models import DeviceRow
from host.web.common.access import device
from host.web.common.errors import Problem
from host.web.common.site import site
from host.web.pairing.newcomer import welcome


def join_by_link(host_id: str, then: str) -> Response:
    """The link's page says which evenings the phone holds, and the question's page says yes."""
    agreed = request.form.get("move") == "yes"
    if not agreed and (lines := question(host_id, request.form.getlist("evenings"))):
        return make_response(render_template("pairing/move.html", lines=lines), 409)
    return join(host_id, agreed, redirect(then, 303))


def join_from_app(host_id: str, body: Fields) -> Response:
    agreed = body.has("move") and body.flag("move")
    on_phone = body.texts("evenings") if body.has("evenings") else ()
    if not agreed and (lines := question(host_id, on_phone)):
        raise Problem(409, "own_evenings", "\n".join(lines))
    return join(host_id, agreed, Response(status=204))


def question(host_id: str, on_phone: Iterable[str]) -> list[str]:
    """Its paragraphs, or none if the phone has nothing to give away."""
    known = device()
    former = known and known.host_id
    count = merging.own_evenings(known, host_id, on_phone if site().sharing else ())
    if not count:
        return []
    lines = [
        ngettext(
            "This phone has {count} evening of its own. It would join the other host’s evenings, "
            "with its slips, co-hosts and captains.",
            "This phone has {count} evenings of its own. They would join the other host’s "
            "evenings, with their slips, co-hosts and captains.",
            count,
        ).format(count=count),
        _("Go on only if that host is you: they will see everything, secrets included."),
    ]
    if former:
        lines.append(_("That host’s recovery link will then be the only one that works."))
    if former and len(devices.owned_by(former)) > 1:
        lines.append(_("Your other paired phones go with this one."))
    return lines


def join(host_id: str, agreed: bool, response: Response) -> Response:
    def give(row: DeviceRow, label: str) -> Response:
        former = row.host_id
        try:
            merging.join(site().logbook, site().sharing or Sharing(), row, host_id, label, agreed)
        except merging.CopiesDiffer as differing:
            message = _(
                "Both hosts have “{name}”, and the two copies differ. Save this phone’s copy to a "
                "file and delete it. Then try again, and open that file."
            )
            raise Problem(409, "copies_differ", message.format(name=differing.name)) from None
        if former and not devices.owned_by(former):
            site().invitations.cancel(lambda offer: offer.host_id == former)
        return response

    return welcome(give)
