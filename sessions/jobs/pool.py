"""Each server process runs the jobs that it started: one thread watches over each worker."""

import logging
import queue
import threading
import time
from collections.abc import Callable
from dataclasses import asdict, dataclass
from uuid import UUID

from django.db import Error as DatabaseError
from django.db import connections
from django.utils import timezone
from django.utils.translation import gettext as _

from sessions.jobs.models import Job, State
from sessions.jobs.work import File, Outcome, Step
from sessions.jobs.worker import Worker

logger = logging.getLogger(__name__)

HEARTBEAT_SECONDS = 1.0


@dataclass(frozen=True)
class Order:
    job_id: UUID
    pickled_work: bytes
    time_limit: float
    then: Callable[[Job], object] | None

    def conclude(self, outcome: Outcome) -> None:
        job = Job.objects.filter(pk=self.job_id)
        match outcome:
            case Outcome(error=error) if error:
                job.end(State.FAILED, error=error)
            case Outcome(result=File(name, content_type, content)):
                job.end(State.DONE, file_name=name, file_type=content_type, file_content=content)
            case _:
                job.end(State.DONE, result=outcome.result)
        if self.then and (ended := job.first()):
            self.then(ended)


class Pool:
    def __init__(self, size: int) -> None:
        self.size = size
        self._queue: queue.SimpleQueue[Order | None] = queue.SimpleQueue()
        self._held: set[UUID] = set()
        self._threads: list[threading.Thread] = []
        self._lock = threading.Lock()

    def submit(self, order: Order) -> None:
        with self._lock:
            self._held.add(order.job_id)
        self._queue.put(order)
        self.warm_up()

    def warm_up(self) -> None:
        """Start one worker, or as many as there are jobs, up to the pool's size."""
        with self._lock:
            while len(self._threads) < min(self.size, len(self._held) or 1):
                thread = threading.Thread(target=self._supervise, name="jobs", daemon=True)
                thread.start()
                self._threads.append(thread)

    def close(self) -> None:
        """Finish what is queued, then stop the workers."""
        for _thread in self._threads:
            self._queue.put(None)
        while self._threads:
            self._threads.pop().join()

    def _supervise(self) -> None:
        worker = Worker()
        while order := self._queue.get():
            try:
                if not worker.process.is_alive():
                    worker = Worker()
                order.conclude(self._watch(order, worker))
            except Exception:
                logger.exception("Job %s could not be concluded", order.job_id)
            finally:
                with self._lock:
                    self._held.discard(order.job_id)
                connections.close_all()
        worker.kill()

    def _watch(self, order: Order, worker: Worker) -> Outcome:
        if not self._vouch(order, None):
            return Outcome(error=State.CANCELLED)
        deadline = time.monotonic() + order.time_limit
        try:
            worker.begin(order.pickled_work)
            while (left := deadline - time.monotonic()) > 0:
                news = worker.listen(min(left, HEARTBEAT_SECONDS))
                if isinstance(news, Outcome):
                    return news
                if not self._vouch(order, news):
                    break
            error = _("It was stopped at its time limit of %g seconds.") % order.time_limit
        except (EOFError, OSError):
            error = _("The process doing it died. The server may be short of memory.")
        worker.kill()
        return Outcome(error=error)

    def _vouch(self, order: Order, step: Step | None) -> bool:
        """Show that this pool's jobs are alive. False once the job is cancelled or deleted."""
        with self._lock:
            held = list(self._held)
        try:
            Job.objects.open().filter(pk__in=held).update(seen_at=timezone.now())
            job = Job.objects.open().filter(pk=order.job_id)
            return bool(job.update(recorded_state=State.RUNNING, **(asdict(step) if step else {})))
        except DatabaseError:
            connections.close_all()  # the work goes on while the database restarts
            return True
