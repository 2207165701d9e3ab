"""The one way to change a table: lock it, write, commit, and only then tell the browsers."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from sessions.live import hints
from sessions.live.table import Table, Topic, last_known, remember
from sessions.models import Seat, Session


class Change:
    """A locked table. After writing rows, `touch` their topic; `table` then reads them afresh."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.table = Table(session, last_known(session.pk))
        self.fields: set[str] = set()

    def touch(self, *topics: Topic) -> None:
        for topic in topics:
            self.session.topic_versions[topic] = self.session.version + 1
            self.table.parts.pop(topic, None)
        self.fields.add("topic_versions")

    def update_session(self, **values: Any) -> None:
        for field, value in values.items():
            setattr(self.session, field, value)
        self.fields.update(values)

    def update_seat(self, seat: Seat, **values: Any) -> Seat:
        Seat.objects.filter(pk=seat.pk).update(**values)
        self.touch(Topic.PEOPLE)
        return self.table.seats[seat.pk]


@contextmanager
def changing(session_id: UUID) -> Iterator[Change]:
    """One transaction, which an exception rolls back. Raises `Session.DoesNotExist`."""
    with transaction.atomic():
        # SQLite ignores this lock: its transactions begin by taking the whole database's.
        session = Session.objects.select_for_update().get(pk=session_id)
        change = Change(session)
        yield change
        if change.fields:
            change.update_session(version=session.version + 1, changed_at=timezone.now())
            session.save(update_fields=change.fields)
            transaction.on_commit(lambda: _publish(change.table), robust=True)


def _publish(table: Table) -> None:
    remember(table)
    hints.announce(table.session.pk, table.session.version)
