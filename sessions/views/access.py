"""Fetches a table and authorises its visitor, in one step."""

from collections.abc import Callable
from functools import wraps
from typing import Any
from uuid import UUID

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from sessions.live.browsers import caller_of
from sessions.live.table import Table, read_table
from sessions.models import Seat, Session

View = Callable[..., HttpResponse]


def seat_required(admits: Callable[[Seat], bool]) -> Callable[[View], View]:
    """Calls `view(request, table, seat, …)`. A stranger cannot tell whether the table exists."""

    def decorate(view: View) -> View:
        @login_not_required
        @wraps(view)
        def wrapper(request: HttpRequest, session_id: UUID, **kwargs: Any) -> HttpResponse:
            table = _table(session_id)
            seat = table and table.seat_of(caller_of(request))
            if not seat or not admits(seat):
                context = {"has_seat": bool(seat), "session_id": session_id}
                response = render(request, "join/no_seat.html", context, status=403)
                response["X-No-Seat"] = "1"  # tells a polling page from a proxy's own refusal
                return response
            return view(request, table, seat, **kwargs)

        return wrapper

    return decorate


def _table(session_id: UUID) -> Table | None:
    try:
        return read_table(session_id)
    except Session.DoesNotExist:
        return None


seated_or_waiting = seat_required(lambda seat: True)
seated = seat_required(lambda seat: seat.is_seated)
leading = seat_required(lambda seat: seat.leads)
