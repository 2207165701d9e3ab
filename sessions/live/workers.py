"""Runs the table's database work off the event loop.

Channels' own helper uses one thread for the whole site and reconnects for every call.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import cache
from typing import Any, TypeVar, TypeVarTuple

from django.db import connection

PATIENCE = 0.15  # seconds for which the event loop will stand aside

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


async def in_worker(function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    return await asyncio.wrap_future(_workers().start(lambda: function(*arguments)))


class PooledWorkers:
    """For a database server: while one thread waits on the network, others work."""

    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(4, "table")

    def start(self, job: Callable[[], T]) -> Future[T]:
        def work() -> T:
            try:
                return job()
            finally:
                connection.close()  # back to the pool

        return self._threads.submit(work)


class SoleWorker:
    """For SQLite, which has one writer: a second thread would only sleep on its lock.

    A job here seldom waits for anything, so it and the event loop would only fight over the
    interpreter. They take turns instead: the loop stands aside for the jobs that it has queued.
    """

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "table")
        self._latest: Future[Any] | None = None
        self._overdue: Future[Any] | None = None

    def start(self, job: Callable[[], T]) -> Future[T]:
        def work() -> T:
            try:
                return job()
            finally:
                if connection.errors_occurred:
                    connection.close()

        self._latest = self._thread.submit(work)
        asyncio.get_running_loop().call_soon(self._stand_aside)
        return self._latest

    def _stand_aside(self) -> None:
        latest, self._latest = self._latest, None
        held_up = self._overdue and not self._overdue.done()  # by another writer, perhaps
        if latest and not held_up and wait([latest], PATIENCE).not_done:
            self._overdue = latest


@cache
def _workers() -> PooledWorkers | SoleWorker:
    return SoleWorker() if connection.vendor == "sqlite" else PooledWorkers()
