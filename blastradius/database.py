"""Bringing the database up to date, safely, when several servers start at once."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations.loader import MigrationLoader

from cards.models import Build

ADVISORY_LOCK = 0xB1A57


def bring_up_to_date() -> None:
    with one_at_a_time():
        loader = MigrationLoader(connection)
        applied = {key for key in loader.applied_migrations if key[0] in loader.migrated_apps}
        if applied - set(loader.disk_migrations):
            raise CommandError(
                "This database was last used by a newer release of BLAST RADIUS. "
                "Upgrade again, or restore a backup from before the upgrade."
            )
        if set(loader.graph.nodes) - applied:
            call_command("migrate", verbosity=0, skip_checks=True)
        Build.objects.load_starter()


@contextmanager
def one_at_a_time() -> Iterator[None]:
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_lock(%s)", [ADVISORY_LOCK])
            try:
                yield
            finally:
                cursor.execute("SELECT pg_advisory_unlock(%s)", [ADVISORY_LOCK])
    else:
        # An empty database makes a lock file that works on every system and cannot go stale.
        with closing(sqlite3.connect(settings.DATA_DIR / "start.lock", timeout=600)) as lock:
            lock.execute("BEGIN EXCLUSIVE")
            yield


def check_reachable() -> None:
    """Fail with PostgreSQL's own reason, where the pool would only report that it timed out."""
    if connection.vendor == "postgresql":
        import psycopg

        with connection.wrap_database_errors:
            psycopg.connect(**connection.get_connection_params()).close()
