"""Turns spans into ReportLab paragraphs. What people typed is escaped here, and only here."""

import re
import unicodedata
from collections.abc import Iterator
from copy import copy
from itertools import groupby
from xml.sax.saxutils import escape

from reportlab.lib.styles import ParagraphStyle
from reportlab.platypus import Paragraph

from sessions.reports.document import Span, Text, plain
from sessions.reports.writers import paper
from sessions.reports.writers.fonts import Typesetter, font

# Hebrew, Arabic, Devanagari and Thai: letters that join, stack or run from the right.
_NEEDS_SHAPING = re.compile("[\u0590-\u08ff\u0900-\u097f\u0e00-\u0e7f]")
_NO_BREAK_SPACE = "\xa0"


class Style(ParagraphStyle):
    def __init__(
        self, size: float, colour: str = paper.INK, *, bold: bool = False, **options: object
    ) -> None:
        self.bold = bold
        settings = {"fontName": font(bold=bold), "leading": size * 1.42, "shaping": 0, **options}
        super().__init__("report", fontSize=size, textColor=colour, **settings)  # type: ignore[arg-type]


def paragraph(
    setter: Typesetter, spans: Text, style: Style, width: float, anchor: str = "", bullet: str = ""
) -> Paragraph:
    # Shaping everything would put ligatures in English words, and spoil searching for them.
    if _NEEDS_SHAPING.search(plain(spans)):
        style = copy(style)
        style.shaping = 1
    markup = "".join(_markup(setter, span, style, width) for span in spans)
    if anchor:
        markup = f'<a name="{anchor}"/>{markup}'
    return Paragraph(markup, style, bulletText=bullet or None)


def _markup(setter: Typesetter, span: Span, style: Style, width: float) -> str:
    bold = style.bold or span.tone in paper.BOLD_TONES
    words = paper.printable(span.text).replace("\t", " ")
    if style.shaping:
        words = "\n".join(
            " ".join(_bind_right_to_left(setter, line, style.fontSize, width))
            for line in words.split("\n")
        )
    markup = ""
    for name, run in setter.runs(words, bold):
        # A word is shaped in its first font, which would garble any other font within it.
        gap = " " if style.shaping and name != font(bold=bold) else ""
        markup += f'{gap}<font name="{name}">{escape(run)}</font>{gap}'.replace("\n", "<br/>")
    if span.link:
        return f'<a href="#{span.link}" color="{paper.ACCENT}"><u>{markup}</u></a>'
    if colour := paper.TONE_COLOURS.get(span.tone):
        return f'<font color="{colour}">{markup}</font>'
    return markup


def _bind_right_to_left(setter: Typesetter, line: str, size: float, width: float) -> Iterator[str]:
    """ReportLab shapes word by word, from the left, so a line of such words must be one word."""
    for backwards, run in groupby(line.split(" "), key=_runs_right_to_left):
        words = list(run)
        if not backwards:
            yield from words
            continue
        bound = words[0]
        for word in words[1:]:
            if setter.width(f"{bound} {word}", size) > width * 0.9:
                yield bound + "\n"
                bound = word
            else:
                bound += _NO_BREAK_SPACE + word
        yield bound


def _runs_right_to_left(word: str) -> bool:
    directions = {unicodedata.bidirectional(character) for character in word}
    return bool(directions & {"R", "AL"}) and not directions & {"L", "EN", "AN"}
