"""What one device holds: its host's evenings, and those that it was lent."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from sqlalchemy import bindparam, select

from host.store.evening_rows import rows_of
from host.store.keys import id_of, key_of
from host.store.models import DeviceRow, EveningRow, LoanRow, db

Rank = Literal["captain", "cohost", "host"]
RANKS: tuple[Rank, ...] = ("captain", "cohost", "host")

# Built once, since every poll runs it.
LOANS = select(LoanRow).where(LoanRow.device_id == bindparam("device"))


@dataclass(frozen=True)
class Hold:
    """A device's rights over one evening."""

    key: str
    rank: Rank = "host"
    row: EveningRow | None = None  # None if it is not stored.
    tables: frozenset[str] = frozenset()  # A captain's.
    lent: bool = False
    ended: bool = False

    @property
    def is_open(self) -> bool:
        return self.row is not None and not self.row.deleted and not self.ended

    @property
    def is_gone(self) -> bool:
        return self.ended or (self.row is not None and self.row.deleted)


class Holder:
    def __init__(self, device: DeviceRow) -> None:
        self.device = device
        self.id, self.host_id = device.id, device.host_id

    @cached_property
    def loans(self) -> list[LoanRow]:
        return list(db.session.scalars(LOANS, {"device": self.id}))

    @property
    def rank(self) -> Rank | None:
        """The highest that it has anywhere."""
        ranks = [rank_of(loan) for loan in self.loans if not loan.ended]
        return "host" if self.host_id else max(ranks, key=RANKS.index, default=None)

    @cached_property
    def holds(self) -> dict[str, Hold]:
        """By the evening's id, the last changed first. Tombstones and ended loans are there too."""
        found = [Hold(row.id, row=row) for row in rows_of(self.host_id)] if self.host_id else []
        found += [hold for loan in self.loans for hold in self.lent_by(loan)]
        best = {id_of(hold.key): hold for hold in sorted(found, key=precedence)}
        return dict(
            sorted(best.items(), key=lambda item: -item[1].row.revision if item[1].row else 0)
        )

    def lent_by(self, loan: LoanRow) -> list[Hold]:
        if not loan.evening_id:
            # Once it has ended, the names of that host's later evenings are none of its business.
            rows = [] if loan.ended else rows_of(loan.host_id)
            return [Hold(row.id, row=row, lent=True) for row in rows]
        key = key_of(loan.host_id, loan.evening_id)
        tables = frozenset(
            each.game_id
            for each in self.loans
            if key_of(each.host_id, each.evening_id) == key and loan.game_id and not each.ended
        )
        row = None if loan.ended else db.session.get(EveningRow, key)
        return [Hold(key, rank_of(loan), row, tables, lent=True, ended=loan.ended)]

    def hold(self, evening_id: str) -> Hold | None:
        """To a host, an id that they do not hold is that of a new evening of their own."""
        if self.host_id and not self.loans:
            return Hold(key_of(self.host_id, evening_id))
        own = Hold(key_of(self.host_id, evening_id)) if self.host_id else None
        return self.holds.get(evening_id, own)


def rank_of(loan: LoanRow) -> Rank:
    return "captain" if loan.game_id else "cohost" if loan.evening_id else "host"


def precedence(hold: Hold) -> tuple[bool, bool, int]:
    return hold.is_open, not hold.lent, RANKS.index(hold.rank)
