"""Turns regions into HTML. Each is rendered when what it shows changes, once for all who see it."""

import hashlib
import re
import threading
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import fields
from typing import Any, NamedTuple

from django.template import Context, Engine
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from sessions.games.base import AnyGame, Person, SeatId
from sessions.games.registry import folder_of

SLOT = re.compile(r'(<div id="region-[\w-]+" data-region="([\w-]+)"[^>]*>)</div>')


class Region(NamedTuple):
    """Fills the slot `{% region name %}`.

    Equal contexts are taken to draw the same, so a context holds plain values and frozen
    dataclasses. Never a model instance: two of those are equal whenever their keys are.
    """

    name: str
    template: str
    context: Mapping[str, Any]


class Drawn(NamedTuple):
    html: str
    digest: bytes


def board_regions(game: AnyGame, state: Any, viewer: Person) -> Iterator[Region]:
    """The gate between a game and its templates: they get fields of a view, and never state."""
    folder, view = f"games/{folder_of(game)}", game.view(state, viewer)
    yield Region("table-stage", f"{folder}/board.html", {})
    for field in fields(view):
        if (value := getattr(view, field.name)) is not None:
            yield Region(field.name, f"{folder}/{field.name}.html", {field.name: value})


class Easel:
    """Draws one table's regions, and remembers those of its last two versions."""

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self._version = -1
        self._names: Mapping[SeatId, str] = {}
        self._current: dict[tuple[str, str], list[tuple[Region, Drawn]]] = {}
        self._previous: dict[tuple[str, str], list[tuple[Region, Drawn]]] = {}

    def draw(
        self, regions: Iterable[Region], names: Mapping[SeatId, str], version: int = 0
    ) -> dict[str, Drawn]:
        if names != self._names:
            self._names, self._current, self._previous = names, {}, {}
        if version != self._version:
            self._version, self._current, self._previous = version, {}, self._current
        language = get_language()
        return {region.name: self._draw(region, language) for region in regions}

    def _draw(self, region: Region, language: str) -> Drawn:
        key = region.name, language
        current = self._current.setdefault(key, [])
        if drawn := _find(region, current):
            return drawn
        drawn = _find(region, self._previous.get(key, [])) or _render(region, self._names, language)
        current.append((region, drawn))
        return drawn


def assemble(drawn: Mapping[str, Drawn], name: str) -> SafeString:
    """A region with those inside it filled in. Typed text is escaped, so it cannot forge a slot."""

    def fill(slot: re.Match[str]) -> str:
        return f"{slot[1]}{assemble(drawn, slot[2])}</div>"

    return mark_safe(SLOT.sub(fill, drawn[name].html) if name in drawn else "")


def _find(region: Region, known: list[tuple[Region, Drawn]]) -> Drawn | None:
    for other, drawn in known:
        if other == region:
            return drawn
    return None


def _render(region: Region, names: Mapping[SeatId, str], language: str) -> Drawn:
    # Localising each number would double the cost, and a comma would break an attribute.
    context = Context({"names": names, "language": language, **region.context}, use_l10n=False)
    rendered = Engine.get_default().get_template(region.template).render(context)
    html = rendered.strip()
    return Drawn(html, hashlib.blake2b(html.encode(), digest_size=8).digest())
