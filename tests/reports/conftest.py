import pytest
from django.db import transaction

from tests.reports.exercises import eventful


@pytest.fixture(scope="module")
def table(django_db_setup, django_db_blocker):
    """One exercise for a module, since playing it is slow. Each test's changes are rolled back."""
    with django_db_blocker.unblock(), transaction.atomic():
        yield eventful().simulate()
        transaction.set_rollback(True)
