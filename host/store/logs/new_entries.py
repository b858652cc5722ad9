"""The entries that the laptop writes itself."""

from host.common.randomness import new_id, now
from host.evening import kinds


def new_entry(draft: kinds.Parsed, entry_id: str = "", at: int | None = None) -> dict[str, object]:
    return {**draft.json, "id": entry_id or new_id(), "at": now() if at is None else at}
