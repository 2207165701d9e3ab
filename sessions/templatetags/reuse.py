"""`{% reuse card=card %}…{% endreuse %}` draws its body once for the same values.

The body sees only the values named, which must be hashable. So, unlike with Django's `cache` tag,
a forgotten key cannot show one viewer what was drawn for another.
"""

import re
from functools import lru_cache
from typing import Any

from django import template
from django.template.base import FilterExpression, NodeList, Parser, Token, token_kwargs
from django.utils.safestring import mark_safe
from django.utils.translation import get_language

register = template.Library()

FRAGMENTS_KEPT = 4000  # for each use of the tag
INDENT = re.compile(r">\s*\n\s*<")  # typed text has its angle brackets escaped, so never matches


class ReuseNode(template.Node):
    def __init__(self, values: dict[str, FilterExpression], nodelist: NodeList) -> None:
        self.values = values
        self.body = template.Template("")
        self.body.nodelist = nodelist
        self._fragment = lru_cache(FRAGMENTS_KEPT, typed=True)(self._draw)

    def render(self, context: template.Context) -> str:
        values = [expression.resolve(context) for expression in self.values.values()]
        return self._fragment(context.get("language") or get_language(), *values)

    def _draw(self, language: str, *values: Any) -> str:
        names = dict(zip(self.values, values, strict=True), language=language)
        html = self.body.render(template.Context(names, use_l10n=False))
        return mark_safe(INDENT.sub("> <", html))


@register.tag
def reuse(parser: Parser, token: Token) -> ReuseNode:
    arguments = token.split_contents()[1:]
    values = token_kwargs(arguments, parser)
    if arguments:
        raise template.TemplateSyntaxError("'reuse' takes only name=value arguments")
    nodelist = parser.parse(["endreuse"])
    parser.delete_first_token()
    return ReuseNode(values, nodelist)
