"""Two pytest options for CI."""

from pathlib import Path

import pytest

REAL_FILES = Path(__file__).resolve().parents[2] / "shared" / "data"


def pytest_addoption(parser):
    parser.addoption(
        "--forbid-skips",
        action="store_true",
        help="fail a skipped test, unless it needs ../shared/data and that is absent",
    )
    parser.addoption(
        "--database-only", action="store_true", help="run only the tests that use Django's database"
    )


def pytest_collection_modifyitems(config, items):
    if config.getoption("--database-only"):
        config.hook.pytest_deselected(items=[item for item in items if not uses_database(item)])
        items[:] = [item for item in items if uses_database(item)]


def uses_database(item):
    by_fixture = {"db", "transactional_db"} & set(item.fixturenames)
    return bool(by_fixture or item.get_closest_marker("django_db"))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    return judged(item.config, (yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector):
    return judged(collector.config, (yield))


def judged(config, report):
    if report.skipped and config.getoption("--forbid-skips"):
        reason = report.longrepr[2] if isinstance(report.longrepr, tuple) else "expected to fail"
        if REAL_FILES.is_dir() or "shared/data" not in reason:
            report.outcome, report.longrepr = "failed", f"CI allows no such skip. {reason}"
    return report
