"""The calendar file that goes with an invitation."""

import uuid
from datetime import UTC

from django.utils import timezone
from django.utils.translation import gettext as _
from icalendar import Calendar, Event

from sessions.clients.models import Frame


def calendar_file(frame: Frame, join_url: str) -> bytes:
    assert frame.starts_at
    assert frame.ends_at
    paragraphs = [_("A security tabletop exercise. Join in any browser: %s") % join_url]
    if frame.objective_list:
        paragraphs.append("\n- ".join([_("Objectives:"), *frame.objective_list]))
    if frame.scope:
        paragraphs.append(_("Scope: %s") % frame.scope)

    event = Event()
    event.add("uid", str(uuid.uuid5(frame.session_id, "calendar")))
    event.add("sequence", frame.revision)
    event.add("dtstamp", timezone.now())
    event.add("dtstart", frame.starts_at.astimezone(UTC))
    event.add("dtend", frame.ends_at.astimezone(UTC))
    event.add("summary", frame.session.title)
    event.add("description", "\n\n".join(paragraphs))
    event.add("location", join_url)
    event.add("url", join_url)

    calendar = Calendar()
    calendar.add("prodid", "-//BLAST RADIUS//Tabletop exercises//EN")
    calendar.add("version", "2.0")
    calendar.add_component(event)
    return bytes(calendar.to_ical())
