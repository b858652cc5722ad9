"""The evening's date and hours, on paper."""

from datetime import date, datetime, time, timedelta

from babel.dates import format_date, format_time
from flask import request

from host.evening.evening import Evening
from host.evening.kinds import LAST_DAY
from host.evening.programme import DAY
from host.evening.views.schedule import played_at
from host.web.common.site import locale

SMALL_HOURS = timedelta(hours=6)  # Until six in the morning, it is still the evening before.
EPOCH = date(1970, 1, 1)


def date_of(evening: Evening) -> str:
    """The day that the host gave, else the night on which it was played, else nothing.

    Only the phone knows the party's time zone, so its links say which night that was, in `?day=`.
    """
    given, told = evening.invitation.day, request.args.get("day", -1, type=int)
    if given is not None:
        day = EPOCH + timedelta(days=given)
    elif (moment := played_at(evening)) is None:
        return ""
    elif 0 <= told <= LAST_DAY:
        day = EPOCH + timedelta(days=told)
    else:
        day = (datetime.fromtimestamp(moment / 1000) - SMALL_HOURS).date()
    return format_date(day, "long", locale())


def time_of_day(minutes: int) -> str:
    return format_time(time(*divmod(minutes % DAY, 60)), "short", locale=locale())
