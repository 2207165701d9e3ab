"""The table's own commands, the same in every game. Importing this registers them."""

from sessions.live.handlers import room, seats, talk

__all__ = ["room", "seats", "talk"]
