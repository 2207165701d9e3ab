"""Text that the rules say, kept untranslated and free of names until a viewer reads it."""

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias


@dataclass(frozen=True, slots=True)
class Who:
    """Stands for the name of whoever has this seat."""

    seat: int


Part: TypeAlias = "str | int | Who | Phrase | tuple[Part, ...]"


class Phrase(NamedTuple):
    """A message with `{named}` parts. A tuple of parts is read as a list: "A, B and C"."""

    message: str
    parts: tuple[tuple[str, Part], ...] = ()

    def __str__(self) -> str:
        return self.message.format(**{name: _plain(part) for name, part in self.parts})


def phrase(message: str, /, **parts: Part) -> Phrase:
    """Import this as `_`, so that makemessages finds the message."""
    return Phrase(message, tuple(parts.items()))


def _plain(part: Part) -> str:
    if isinstance(part, Who):
        return f"seat {part.seat}"
    if isinstance(part, tuple) and not isinstance(part, Phrase):
        return ", ".join(map(_plain, part))
    return str(part)
