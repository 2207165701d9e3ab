"""Keeps every room of this process up to date, whether or not its hints arrive."""

import asyncio
import contextvars
import logging
import time
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, TypeAlias, TypeVarTuple
from uuid import UUID

from django.utils import timezone

from sessions.live import hints, presence, sign_ins
from sessions.live.rooms import Room, Socket
from sessions.live.table import forget
from sessions.live.workers import in_worker
from sessions.models import Session

# A lost hint is made good by the next check, and a lost frame by the next heartbeat.
CHECK_SECONDS = 2
HEARTBEAT_SECONDS = 5
PRESENCE_SECONDS = 5
ROOMS_AT_ONCE = 50

Arguments = TypeVarTuple("Arguments")
Chore: TypeAlias = Callable[[list[Room]], Awaitable[None]]

logger = logging.getLogger(__name__)


class Hub:
    def __init__(self) -> None:
        self._rooms: dict[UUID, Room] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._computers: dict[Room, asyncio.Task[None]] = {}
        self._started = False

    def enter(self, session_id: UUID, socket: Socket) -> Room:
        self._start()
        if session_id not in self._rooms:
            self._rooms[session_id] = Room(session_id)
        room = self._rooms[session_id]
        room.shown[socket] = None
        return room

    def leave(self, room: Room, socket: Socket) -> None:
        room.leave(socket)
        if not room.shown and self._rooms.get(room.session_id) is room:
            del self._rooms[room.session_id]
            forget(room.session_id)

    async def refresh(self, room: Room, version: int | None = None) -> None:
        await room.refresh(version)
        if room.has_computers and room not in self._computers:
            self._computers[room] = self._spawn(room.play_computers())
            self._computers[room].add_done_callback(lambda _task: self._computers.pop(room))

    def _start(self) -> None:
        if not self._started:
            self._started = True
            self._spawn(hints.listen(self._hear))
            self._spawn(_for_ever(self._make_round, CHECK_SECONDS, self._catch_up))
            self._spawn(_for_ever(self._make_round, 1, self._beat))
            self._spawn(_for_ever(self._make_round, PRESENCE_SECONDS, self._dismiss_the_signed_out))
            self._spawn(_for_ever(self._call_the_roll))

    def _hear(self, session_id: UUID, version: int | None) -> None:
        room = self._rooms.get(session_id)
        if room and (version is None or version > room.version):
            self._spawn(self.refresh(room, version))

    async def _make_round(self, seconds: float, chore: Chore) -> None:
        """Visits every room in that time. A few at once, so that no move waits for them all."""
        rooms, started = list(self._rooms.values()), time.monotonic()
        for first in range(0, len(rooms), ROOMS_AT_ONCE):
            await asyncio.sleep(started + seconds * first / len(rooms) - time.monotonic())
            await chore(rooms[first : first + ROOMS_AT_ONCE])
        await asyncio.sleep(started + seconds - time.monotonic())

    async def _call_the_roll(self) -> None:
        """Renews first, however long that takes: a busy server must not mark its own away."""
        started = timezone.now()
        await self._make_round(PRESENCE_SECONDS, self._renew_presence)
        await in_worker(presence.expire, started)

    async def _catch_up(self, rooms: list[Room]) -> None:
        versions = await in_worker(_versions, [room.session_id for room in rooms])
        for room in rooms:
            self._hear(room.session_id, versions.get(room.session_id))

    async def _beat(self, rooms: list[Room]) -> None:
        for room in rooms:
            await room.beat(HEARTBEAT_SECONDS)

    async def _renew_presence(self, rooms: list[Room]) -> None:
        connected = {
            room.table: [socket.viewer.caller for socket in room.shown]
            for room in rooms
            if room.table
        }
        await in_worker(presence.renew, connected)

    async def _dismiss_the_signed_out(self, rooms: list[Room]) -> None:
        sockets = [(room, socket) for room in rooms for socket in room.shown]
        if signed_in := {socket.sign_in for _room, socket in sockets if socket.sign_in}:
            lapsed = await in_worker(sign_ins.lapsed, signed_in)
            for room, socket in sockets:
                if socket.sign_in in lapsed and socket in room.shown:
                    room.leave(socket)
                    await socket.dismiss()

    def _spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        # An empty context, so that the task outlives the socket or request that began it.
        task = asyncio.create_task(work, context=contextvars.Context())
        self._tasks.add(task)
        task.add_done_callback(self._finished)
        return task

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            logger.error("A table could not be brought up to date", exc_info=error)


async def _for_ever(work: Callable[[*Arguments], Awaitable[None]], *arguments: *Arguments) -> None:
    while True:
        try:
            await work(*arguments)
        except Exception as error:  # the database may be restarting
            logger.warning("A round of the tables failed, and will be made again: %r", error)
            await asyncio.sleep(CHECK_SECONDS)


def _versions(ids: list[UUID]) -> dict[UUID, int]:
    return dict(Session.objects.filter(pk__in=ids).order_by().values_list("pk", "version"))


hub = Hub()
