from django import template
from django.utils.safestring import SafeString, mark_safe

from cards import markup

register = template.Library()
register.filter("first_sentence", markup.first_sentence)


@register.filter
def description(markdown: str) -> SafeString:
    """A publisher's description, as sanitised HTML."""
    return mark_safe(markup.to_html(markdown))
