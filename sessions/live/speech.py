"""Reads a phrase of the rules aloud: in the viewer's language, with people's names."""

from collections.abc import Mapping
from contextlib import AbstractContextManager, nullcontext
from functools import lru_cache

from django.utils.translation import get_language, gettext, override

from sessions.games.base import SeatId
from sessions.games.phrases import Part, Phrase, Who


class Names(dict[SeatId, str]):
    """Each seat's name. It is hashable, so that what is drawn with it can be reused."""

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(tuple(self.items()))


def speaking(language: str) -> AbstractContextManager[None]:
    return nullcontext() if language == get_language() else override(language)


def say(part: Part, names: Mapping[SeatId, str]) -> str:
    """Plain text, still to be escaped."""
    return _say(part, names, get_language())


def _say(part: Part, names: Mapping[SeatId, str], language: str) -> str:
    match part:
        case Phrase():
            parts = {name: _say(value, names, language) for name, value in part.parts}
            return _translated(part.message, language).format(**parts)
        case Who():
            return names.get(part.seat) or gettext("Someone")
        case tuple():
            items = [_say(item, names, language) for item in part]
            if len(items) < 2:
                return "".join(items)
            return gettext("{items} and {last}").format(items=", ".join(items[:-1]), last=items[-1])
        case _:
            return str(part)


@lru_cache(maxsize=4096)
def _translated(message: str, language: str) -> str:
    """A look-up walks several catalogues, and a move makes hundreds."""
    return gettext(message)
