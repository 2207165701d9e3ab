"""Runs the table's database work off the event loop.

Channels' own helper uses one thread for the whole site and reconnects for every call.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import TypeVar, TypeVarTuple

from django.db import connection

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


async def in_worker(function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    def work() -> T:
        try:
            return function(*arguments)
        finally:
            if connection.vendor != "sqlite" or connection.errors_occurred:
                connection.close()  # back to the pool

    return await asyncio.get_running_loop().run_in_executor(_workers(), work)


@cache
def _workers() -> ThreadPoolExecutor:
    # SQLite has one writer, and a second thread would only sleep on its lock.
    return ThreadPoolExecutor(1 if connection.vendor == "sqlite" else 4, "table")
