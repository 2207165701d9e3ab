from sessions.models.games import Game, GameEvent, Snapshot
from sessions.models.seats import Attendance, Seat
from sessions.models.session import Receipt, Session
from sessions.models.talk import Decision, Message, Note

__all__ = [
    "Attendance",
    "Decision",
    "Game",
    "GameEvent",
    "Message",
    "Note",
    "Receipt",
    "Seat",
    "Session",
    "Snapshot",
]
