"""Keeps every room of this process up to date, whether or not its hints arrive."""

import asyncio
import contextvars
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any
from uuid import UUID

from sessions.live import hints, presence, sign_ins
from sessions.live.rooms import Room, Socket
from sessions.live.table import forget
from sessions.live.workers import in_worker
from sessions.models import Session

# A lost hint is made good by the next check, and a lost frame by the next heartbeat.
CHECK_SECONDS = 2
HEARTBEAT_SECONDS = 5
PRESENCE_SECONDS = 5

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
            self._spawn(_every(CHECK_SECONDS, self._catch_up))
            self._spawn(_every(1, self._beat))
            self._spawn(_every(PRESENCE_SECONDS, self._renew_presence))
            self._spawn(_every(PRESENCE_SECONDS, self._dismiss_the_signed_out))

    def _hear(self, session_id: UUID, version: int | None) -> None:
        room = self._rooms.get(session_id)
        if room and (version is None or version > room.version):
            self._spawn(self.refresh(room, version))

    async def _catch_up(self) -> None:
        if ids := list(self._rooms):
            versions = await in_worker(_versions, ids)
            for session_id in ids:
                self._hear(session_id, versions.get(session_id))

    async def _beat(self) -> None:
        for room in list(self._rooms.values()):
            await room.beat(HEARTBEAT_SECONDS)
            await asyncio.sleep(0)  # let moves through

    async def _renew_presence(self) -> None:
        connected = {
            room.table: [socket.viewer.caller for socket in room.shown]
            for room in self._rooms.values()
            if room.table
        }
        await in_worker(presence.roll_call, connected)

    async def _dismiss_the_signed_out(self) -> None:
        sockets = [(room, socket) for room in self._rooms.values() for socket in room.shown]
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


async def _every(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        await asyncio.sleep(seconds)
        try:
            await chore()
        except Exception as error:  # the database may be restarting
            logger.warning("%s failed, and will be tried again: %r", chore.__name__, error)


def _versions(ids: list[UUID]) -> dict[UUID, int]:
    return dict(Session.objects.filter(pk__in=ids).order_by().values_list("pk", "version"))


hub = Hub()
