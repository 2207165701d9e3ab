"""What people have recorded in a session's debrief, as plain values."""

from collections import Counter
from dataclasses import dataclass
from datetime import date

from django.db.models import QuerySet

from sessions.clients.models import client_of
from sessions.debrief.caf import Rating
from sessions.debrief.models import Action, ActionQuerySet, Debrief, Finding, PrivateRating
from sessions.models import Session


@dataclass(frozen=True, slots=True)
class FindingLine:
    id: int
    kind: Finding.Kind
    text: str
    principle: str
    round: int | None


@dataclass(frozen=True, slots=True)
class ActionLine:
    id: int
    finding: int | None
    text: str
    owner: str
    due: date | None
    priority: Action.Priority
    status: Action.Status
    overdue: bool
    agreed_on: date


def spreads_of(session: Session) -> dict[str, Counter[Rating]]:
    """How many gave each rating, with no names, and only where the Lead has shown the spread."""
    debrief = Debrief.objects.filter(session=session).first()
    spreads: dict[str, Counter[Rating]] = {
        principle: Counter() for principle in (debrief.spreads_shown if debrief else ())
    }
    ratings = PrivateRating.objects.filter(seat__session=session, principle__in=spreads)
    for principle, rating in ratings.values_list("principle", "rating"):
        spreads[principle][Rating(rating)] += 1
    return spreads


def earlier_actions(session: Session) -> ActionQuerySet:
    """Those of the client's earlier exercises that are open, or were closed during this one."""
    client = client_of(session)
    if not client:
        return Action.objects.none()
    earlier = Action.objects.for_client(client).exclude(session=session)
    started = session.games.exclude(started_at=None).values_list("started_at", flat=True).first()
    if not started:
        return earlier.open()
    earlier = earlier.filter(created_at__lt=started)
    return earlier.open() | earlier.filter(updated_at__gte=started)


def finding_lines(session: Session) -> tuple[FindingLine, ...]:
    return tuple(
        FindingLine(row.pk, Finding.Kind(row.kind), row.text, row.principle, row.round)
        for row in session.findings.all()
    )


def action_lines(actions: QuerySet[Action]) -> tuple[ActionLine, ...]:
    return tuple(
        ActionLine(
            row.pk,
            row.finding_id,
            row.text,
            row.owner,
            row.due,
            Action.Priority(row.priority),
            Action.Status(row.status),
            row.is_overdue,
            row.created_at.date(),
        )
        for row in actions
    )
