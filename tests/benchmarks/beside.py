"""What fifty busy tables feel of slow work on their server, and how long that work takes.

    python -m tests.benchmarks.beside

Needs ../shared/data.
"""

import asyncio
import gzip
import statistics
import tempfile
import time
from contextlib import AsyncExitStack

from tests.benchmarks.speed import QuickClient, paced
from tests.cards.test_real_files import FILES
from tests.load.clients import Table, open_tables
from tests.options import REAL_FILES
from tests.server import Server
from tests.visitor import Visitor

TABLES = 50
DEBRIEFS = 5
SECONDS = 20  # of each stretch


def import_deck(server, files):
    """Seconds from the start of the upload to the preview."""
    with Visitor(server.url) as admin:
        admin.cookies.set("sessionid", server.session_cookie(admin=True))
        admin.get("/decks/import/")
        started = time.monotonic()
        fields = {"kind": "sources", "csrfmiddlewaretoken": admin.cookies["csrftoken"]}
        page = admin.post("/decks/import/", data=fields, files=files)
        while 'name="activate"' not in page.text:
            assert time.monotonic() - started < 120, page.text
            time.sleep(0.5)
            page = admin.get(page.url)
        return time.monotonic() - started


async def open_debrief(table):
    """Seconds from the Lead's command to the simulation's charts."""
    lead, started = table.clients[0], time.monotonic()
    assert (await lead.send("show_screen", args={"screen": "debrief"}))["ok"]
    assert (await lead.send("go_to_step", args={"step": "luck"}))["ok"]
    while "<progress" in lead.regions["debrief-step"]:
        await asyncio.sleep(0.02)
    assert "Simulated win rate" in lead.regions["debrief-step"], "The simulation failed"
    return time.monotonic() - started


async def stretch(name, tables, work):
    latencies, until = [], time.monotonic() + SECONDS
    seconds, *_ = await asyncio.gather(work, *(paced(table, until, latencies) for table in tables))
    cuts = statistics.quantiles(latencies, n=100)
    median, p95, worst = (round(1000 * wait) for wait in (cuts[49], cuts[94], max(latencies)))
    print(f"{name}: moves took {median} ms (median), {p95} ms (p95), {worst} ms (worst)")
    if seconds:
        print("  It took, in seconds:", ", ".join(f"{taken:.1f}" for taken in seconds))


async def measure(server, busy, ending, files):
    async def imports():
        return [await asyncio.to_thread(import_deck, server, files)]

    async def debriefs():
        return [await open_debrief(table) for table in finished]

    async with AsyncExitStack() as stack:
        enter = stack.enter_async_context
        tables = [await enter(Table([server.url], one, QuickClient)) for one in busy]
        finished = [await enter(Table([server.url], one)) for one in ending]
        for table in finished:
            while not table.finished:
                await table.move()
        await stretch("Alone", tables, asyncio.sleep(0))
        await stretch("Beside a deck import", tables, imports())
        await stretch("Beside one debrief after another", tables, debriefs())


def main():
    files = {}
    for key, path in FILES.items():
        content, name = (REAL_FILES / path).read_bytes(), path.rpartition("/")[2]
        unpacked = gzip.decompress(content) if name.endswith(".gz") else content
        files[key] = name.removesuffix(".gz"), unpacked
    print(f"The upload is {sum(len(content) for _name, content in files.values()) / 1e6:.0f} MB.")
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        server.session_cookie(admin=True)
        busy = open_tables(server, TABLES, at_least=14, stagger=True)
        asyncio.run(measure(server, busy, open_tables(server, DEBRIEFS), files))


if __name__ == "__main__":
    main()
