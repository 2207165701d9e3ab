"""What the regions of a table are written with."""

from django import template
from django.template import Context
from django.utils.html import format_html
from django.utils.safestring import SafeString

from sessions.games.base import SeatId
from sessions.games.phrases import Part, Who
from sessions.live import speech

register = template.Library()


@register.simple_tag
def region(name: str, classes: str = "") -> SafeString:
    """A slot that the table fills, and keeps up to date."""
    return format_html('<div id="region-{0}" data-region="{0}" class="{1}"></div>', name, classes)


@register.simple_tag(takes_context=True)
def say(context: Context, phrase: Part) -> str:
    return speech.say(phrase, context.get("names") or {})


@register.simple_tag(takes_context=True)
def name(context: Context, seats: SeatId | tuple[SeatId, ...]) -> str:
    """One seat's name, or several as a list."""
    return say(context, tuple(map(Who, seats)) if isinstance(seats, tuple) else Who(seats))
