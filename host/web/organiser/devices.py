"""Who else holds something of a host's: their devices, co-hosts and captains."""

from flask import Blueprint, abort, request
from flask_babel import gettext as _
from werkzeug import Response

from host.common.json_input import decode
from host.common.refusal import Illegal
from host.evening import kinds
from host.evening.captain import has_captains
from host.evening.entry import new_name
from host.games.fields import Fields
from host.store.access import delegations, devices, hosts
from host.store.access.delegations import Offer
from host.store.evening_rows import row_of
from host.store.keys import host_of, id_of
from host.store.models import LoanRow
from host.web.common.access import (
    COOKIE,
    hold,
    hold_on,
    holder,
    not_allowed,
    open_to,
    own_host,
    require_organiser,
)
from host.web.common.content.qr import qr_svg
from host.web.common.errors import Problem
from host.web.common.site import site
from host.web.organiser.replies import body, reply

blueprint = Blueprint("devices", __name__, url_prefix="/api")
blueprint.before_request(require_organiser)


@blueprint.get("/devices")
def list_devices() -> Response:
    return reply(
        [
            {
                "id": device.id,
                "label": device.label,
                "paired_at": device.paired_at,
                "heard_at": site().heard.get(device.id),
                "current": device.id == holder().id,
                "loans": list(map(what, device.loans)),
            }
            for device in devices.paired(own_host())
        ]
    )


def what(loan: LoanRow) -> dict[str, str | None]:
    return {"evening": loan.evening_id or None, "game": loan.game_id or None}


@blueprint.post("/devices/<device_id>")
def name_device(device_id: str) -> Response:
    if not devices.rename(own_host(), device_id, new_name(body().text("label").strip())):
        abort(404)
    return Response(status=204)


@blueprint.delete("/devices/<device_id>")
def unpair_device(device_id: str) -> Response:
    host_id = own_host()
    if not hosts.unpair(host_id, device_id):
        abort(404)
    # That device may still hold the link or the code of any of them.
    site().invitations.cancel(lambda offer: offer.host_id == host_id)
    if site().sharing and not devices.owned_by(host_id):
        # No phone is left to make the next link, and the host would be locked out.
        return reply(site().recovery(hosts.renew_recovery(host_id)))
    return Response(status=204)


@blueprint.post("/invitations")
def invite() -> Response:
    link, code = site().invite(offered(Fields(decode(request.get_data() or b"{}"), "body")))
    return reply({"link": link, "code": code, "qr": str(qr_svg(link, _("Pairing code")))}, 201)


def offered(asked: Fields) -> Offer:
    """Nobody gives more than they hold."""
    if not asked.has("evening") and not asked.has("game"):
        return Offer(own_host())
    key = hold_on(asked.text("evening"), "cohost").key
    game_id = asked.text("game") if asked.has("game") else None
    with site().logbook.open(key) as evening:
        if game_id is not None and game_id not in evening.games:
            raise Illegal("unknown_game")
        if game := evening.games.get(game_id or ""):
            if not has_captains(game.rules):
                raise Illegal("no_captain")
            if game.table_name != game.start.table:
                # The fold may have named it after other tables, which its captain will not have.
                site().logbook.note(key, kinds.Table(game=game.id, table=game.table_name))
    return Offer(host_of(key), id_of(key), game_id or "")


@blueprint.get("/evenings/<evening_id>/loans")
def list_loans(evening_id: str) -> Response:
    row_of(evening_id)
    return reply(
        [
            {"device": loan.device_id, "label": loan.label, "game": loan.game_id or None}
            | {
                "heard_at": site().heard.get(loan.device_id),
                "current": loan.device_id == holder().id,
            }
            for loan in delegations.of_evening(evening_id)
        ]
    )


@blueprint.delete("/evenings/<evening_id>/loans/<device_id>")
@open_to("captain")
def end_loan(evening_id: str, device_id: str) -> Response:
    """Anyone can hand back what they hold. A co-host takes back tables; the host, anything."""
    rank, game_id = hold().rank, request.args.get("game")
    if device_id == holder().id and hold().lent:
        delegations.end(evening_id, device_id, game_id)
        return Response(status=204)
    if rank == "captain" or (rank == "cohost" and not game_id):
        raise not_allowed()
    if device_id not in (loan.device_id for loan in delegations.of_evening(evening_id)):
        abort(404)
    delegations.end(evening_id, device_id, game_id)
    site().invitations.cancel(lambda offer: offer.is_within(evening_id, game_id))
    return Response(status=204)


def shared_host() -> str:
    host_id = own_host()
    if not site().sharing:
        abort(404)
    return host_id


@blueprint.get("/recovery")
def recovery_mark() -> Response:
    host_id = shared_host()
    return reply(
        {
            "mark": hosts.recovery_mark(host_id),
            "kept": hosts.is_recovery_kept(host_id),
            "split": devices.second_host(holder().id) is not None,
        }
    )


@blueprint.post("/recovery/kept")
def keep_recovery() -> Response:
    if not hosts.keep_recovery(shared_host(), body().text("mark")):
        message = _("This recovery link is unknown, or has been replaced. Use the latest one.")
        raise Problem(409, "unknown_recovery", message)
    return Response(status=204)


@blueprint.post("/recovery")
def replace_recovery() -> Response:
    return reply(site().recovery(hosts.renew_recovery(shared_host())), 201)


@blueprint.delete("/hosts/me")
def erase_host() -> Response:
    host_id = shared_host()
    borrows = any(not loan.ended for loan in holder().loans)
    site().invitations.cancel(lambda offer: offer.host_id == host_id)
    hosts.erase(site().logbook, host_id)
    response = Response(status=204)
    if not borrows:
        response.delete_cookie(COOKIE)
    return response
