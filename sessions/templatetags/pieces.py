"""Parts of a board that are drawn once, and then reused by every table."""

from collections.abc import Hashable
from functools import lru_cache

from django import template
from django.template import Context, Engine
from django.utils.safestring import SafeString
from django.utils.translation import get_language

register = template.Library()


@register.simple_tag
def piece(name: str, **values: Hashable) -> SafeString:
    """Like `include … only`, for frozen values. Keep people's names out: they would be kept."""
    return _draw(name, get_language(), tuple(values.items()))


@lru_cache(maxsize=8192)
def _draw(name: str, language: str, values: tuple[tuple[str, Hashable], ...]) -> SafeString:
    return Engine.get_default().get_template(name).render(Context(dict(values), use_l10n=False))
