"""Who may see a report. Anyone else is told that it does not exist."""

from uuid import UUID

from django.db.models import Q
from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from sessions.clients.models import Client
from sessions.models import Session


def led_session(request: HttpRequest, session_id: UUID) -> Session:
    return get_object_or_404(Session.objects.led_by(request.user), pk=session_id)


def readable_session(request: HttpRequest, session_id: UUID) -> Session:
    """A session that they lead, or one for a client that is theirs or was shared with them."""
    led = Q(pk__in=Session.objects.led_by(request.user))
    for_their_client = Q(frame__client__in=Client.objects.visible_to(request.user))
    return get_object_or_404(Session.objects.filter(led | for_their_client), pk=session_id)
