"""Reads a phrase of the rules aloud: in the viewer's language, with people's names."""

from collections.abc import Mapping

from django.utils.translation import gettext

from sessions.games.base import SeatId
from sessions.games.phrases import Part, Phrase, Who


def say(part: Part, names: Mapping[SeatId, str]) -> str:
    """Plain text, still to be escaped."""
    match part:
        case Phrase():
            parts = {name: say(value, names) for name, value in part.parts}
            return gettext(part.message).format(**parts)
        case Who():
            return names.get(part.seat) or gettext("Someone")
        case tuple():
            items = [say(item, names) for item in part]
            if len(items) < 2:
                return "".join(items)
            return gettext("{items} and {last}").format(items=", ".join(items[:-1]), last=items[-1])
        case _:
            return str(part)
