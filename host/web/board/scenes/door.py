"""The door's code, large enough to scan from across the room."""

from host.evening.evening import Evening
from host.evening.show import Show
from host.web.door.code import code_while_open


def view(evening: Evening, _show: Show) -> dict[str, object] | None:
    code = code_while_open(evening)
    return {"code": code} if code else None
