from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from sessions.reports.document import Span, Text, Tone
from sessions.reports.writers.paper import printable

register = template.Library()


@register.filter
def spans(text: Text) -> SafeString:
    return format_html_join("", "{}", ((_html(span),) for span in text))


def _html(span: Span) -> str:
    words = printable(span.text)
    if span.link:
        return format_html('<a href="#{}">{}</a>', span.link, words)
    if span.typed or span.seat:
        return format_html('<bdi class="typed tone-{}">{}</bdi>', span.tone, words)
    if span.tone != Tone.PLAIN:
        return format_html('<span class="tone-{}">{}</span>', span.tone, words)
    return words
