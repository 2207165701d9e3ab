"""The publishers' Markdown, as safe HTML or as one plain sentence."""

import html
import re
from functools import cache
from textwrap import shorten

import nh3
from markdown_it import MarkdownIt

CITATION = re.compile(r" ?\(Citation: (?:[^()]|\([^()]{0,100}\)){0,300}\)")
BARE_TAG = re.compile(r"&lt;(/?(?:b|i)|br ?/?)&gt;")
CODE = re.compile(r"<code>(.{1,500}?)</code>", re.DOTALL)
SENTENCE_END = re.compile(r"(?<!e\.g)(?<!i\.e)(?<!etc)(?<=[\w)\]”\"]{2})[.!?](?= [A-Z“\"]|$)")
TAGS = {"a", "b", "blockquote", "br", "code", "em", "i", "li", "ol", "p", "pre", "strong", "ul"}


@cache
def _markdown() -> MarkdownIt:
    # This preset escapes raw HTML, so a placeholder such as <username> stays readable.
    return MarkdownIt("js-default").disable(["image", "heading", "lheading", "table"])


def to_html(description: str) -> str:
    """Paragraphs, lists, code and links. Citation marks go, as their references are not shown."""
    text = CODE.sub(_code_span, CITATION.sub("", description))
    text = re.sub(r"\]\(/(?=\w)", "](https://atlas.mitre.org/", text)  # ATLAS links within its site
    return nh3.clean(
        BARE_TAG.sub(r"<\1>", _markdown().render(text)),
        tags=TAGS,
        attributes={"a": {"href"}},
        url_schemes={"http", "https"},
        link_rel="noopener noreferrer",
    )


def first_sentence(description: str) -> str:
    """Short enough for the face of a card."""
    text = " ".join(html.unescape(nh3.clean(to_html(description[:3000]), tags=set())).split())
    end = SENTENCE_END.search(text)
    return shorten(text[: end.end()] if end else text, width=220, placeholder="…")


def _code_span(match: re.Match[str]) -> str:
    code = html.unescape(match[1]).strip()
    fence = "`" * (1 + max(map(len, re.findall("`+", code)), default=0))
    return f"{fence} {code} {fence}"
