"""A client's exercises, side by side."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from sessions.clients.models import Client
from sessions.debrief import caf
from sessions.debrief.live.simulation import refresh
from sessions.debrief.models import Action
from sessions.reports.history import history_of


def _client(request: HttpRequest, client_id: UUID) -> Client:
    return get_object_or_404(Client.objects.visible_to(request.user), pk=client_id)


@require_safe
def client_history(request: HttpRequest, client_id: UUID) -> HttpResponse:
    client = _client(request, client_id)
    context = {
        "client": client,
        "history": history_of(client, request.user),
        "statuses": Action.Status.choices,
        "caveat": caf.CAVEAT,
    }
    return render(request, "reports/client.html", context)


@require_POST
def set_status(request: HttpRequest, client_id: UUID, action_id: int) -> HttpResponse:
    action = get_object_or_404(Action.objects.for_client(_client(request, client_id)), pk=action_id)
    status = request.POST.get("status", "")
    if status in Action.Status.values:
        action.status = status
        action.save(update_fields=["status", "updated_at"])
        refresh(action.session_id)
        done = _("“%(action)s” is now: %(status)s.")
        messages.success(request, done % {"action": action, "status": action.get_status_display()})
    else:
        messages.warning(request, _("Choose a status from the list."))
    return redirect(reverse("reports:client", args=[client_id]))
