"""One child process, which takes work down a pipe and can be killed if it overruns."""

import multiprocessing
import os
import pickle
import signal
import threading
import time
from importlib import import_module
from multiprocessing.connection import Connection

import django
from django.conf import settings
from django.db import connections

from sessions.jobs.work import Outcome, Step, perform

SECONDS_BETWEEN_STEPS = 0.25


class Worker:
    def __init__(self) -> None:
        # Forking would copy the server's sockets, threads and locks.
        context = multiprocessing.get_context("spawn")
        self.pipe, far_end = context.Pipe()
        self.process = context.Process(target=_serve, args=(far_end,), daemon=True)
        self.process.start()
        far_end.close()

    def begin(self, pickled_work: bytes) -> None:
        self.pipe.send_bytes(pickled_work)

    def listen(self, seconds: float) -> Step | Outcome | None:
        """Raises EOFError or OSError if the process has died."""
        return self.pipe.recv() if self.pipe.poll(seconds) else None

    def kill(self) -> None:
        self.process.kill()
        self.process.join()
        self.pipe.close()


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle
    threading.Thread(target=_leave_with_the_server, daemon=True).start()
    django.setup()
    import_module(settings.ROOT_URLCONF)  # loads the apps' code now, not during the first job
    last_sent, last_step = 0.0, ""

    def progress(done: int, total: int, step: str = "") -> None:
        nonlocal last_sent, last_step
        if step != last_step or time.monotonic() - last_sent > SECONDS_BETWEEN_STEPS:
            last_sent, last_step = time.monotonic(), step
            pipe.send(Step(done, total, str(step)))

    while True:
        try:
            work = pickle.loads(pipe.recv_bytes())
        except (EOFError, OSError):
            return
        outcome = perform(work, progress)
        connections.close_all()
        pipe.send(outcome)


def _leave_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(1)
