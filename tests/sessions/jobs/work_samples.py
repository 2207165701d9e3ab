"""Work for the tests. It has a module of its own so that a worker process can import it."""

import os
import time

from sessions.jobs.work import File, JobFailed


def process_id(progress):
    return os.getpid()


def wait_for(path, progress):
    progress(1, 4, "Waiting for the file")
    while not path.exists():
        time.sleep(0.02)
    return "found"


def refuse(progress):
    raise JobFailed("mapping.csv has no rows.")


def crash(progress):
    raise KeyError("an internal detail")


def die(progress):
    os._exit(1)


def document(progress):
    return File("Café → report.txt", "text/plain", b"\x00contents")
