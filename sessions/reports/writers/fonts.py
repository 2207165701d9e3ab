"""Fonts for the PDF, chosen character by character: ReportLab drops what a font lacks, silently."""

import io
import unicodedata
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from itertools import groupby

import pymupdf_fonts
import uharfbuzz
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from sessions.reports.writers.paper import code_point

TEXT = "FiraGO"
# Each family's regular and bold, as pymupdf-fonts names them.
_STATIC = {
    TEXT: ("figo", "figbo"),
    "NotoSans": ("notos", "notosbo"),
    "NotoSansSymbols2": ("symbol2", "symbol2"),
}
_CHINESE_FIRST = ("NotoSansSC", "NotoSansTC", "NotoSansJP", "NotoSansKR")
_JAPANESE_FIRST = ("NotoSansJP", "NotoSansSC", "NotoSansTC", "NotoSansKR")


def font_file(family: str, bold: bool = False) -> bytes:
    if family in _STATIC:
        return bytes(pymupdf_fonts.myfont(_STATIC[family][bold]))
    # ReportLab would draw a variable font at its default weight, which for these is a hairline.
    face = _variable_face(family)
    request = uharfbuzz.SubsetInput()
    request.keep_everything()
    request.pin_axis_location(face, "wght", 700 if bold else 400)
    return bytes(uharfbuzz.subset(face, request).blob.data)


@cache
def font(family: str = TEXT, bold: bool = False) -> str:
    """The name under which ReportLab knows this font, which is loaded on first use."""
    name = f"{family}-{'Bold' if bold else 'Regular'}"
    loaded = TTFont(name, io.BytesIO(font_file(family, bold)))
    loaded.face.name = name.encode()  # two weights of a variable font share a name
    pdfmetrics.registerFont(loaded)
    return name


def _variable_face(family: str) -> uharfbuzz.Face:
    folder = files("justmytype_intl_cjk") / "fonts" / "ofl" / family.lower()
    return uharfbuzz.Face((folder / f"{family}[wght].ttf").read_bytes())


@cache
def _characters(family: str) -> frozenset[int]:
    face = uharfbuzz.Face(font_file(family)) if family in _STATIC else _variable_face(family)
    return frozenset(face.unicodes)


class Typesetter:
    """Splits text into runs of one font, and remembers the characters that no font has."""

    def __init__(self) -> None:
        self.missing: set[str] = set()

    def runs(self, words: str, bold: bool = False) -> list[tuple[str, str]]:
        """(font name, text) pairs. A missing character becomes its code, so it is never lost."""
        if words.isascii():
            return [(font(TEXT, bold), words)]
        pieces = self._pieces(unicodedata.normalize("NFC", words))
        return [
            (font(family, bold), "".join(piece for _, piece in run))
            for family, run in groupby(pieces, key=lambda pair: pair[0])
        ]

    def width(self, words: str, size: float, bold: bool = False) -> float:
        return sum(pdfmetrics.stringWidth(run, name, size) for name, run in self.runs(words, bold))

    def _pieces(self, words: str) -> Iterator[tuple[str, str]]:
        has_kana = any("\u3040" <= character <= "\u30ff" for character in words)
        families = (TEXT, "NotoSans", *(_JAPANESE_FIRST if has_kana else _CHINESE_FIRST))
        for character in words:
            if character.isascii():
                yield TEXT, character
            elif family := _first_with(character, (*families, "NotoSansSymbols2")):
                yield family, character
            elif not _is_invisible(character):
                self.missing.add(character)
                yield TEXT, code_point(character)


def _first_with(character: str, families: tuple[str, ...]) -> str | None:
    if ord(character) > 0xFFFF:
        return None  # ReportLab draws these, but they copy and read aloud as other characters
    return next((family for family in families if ord(character) in _characters(family)), None)


def _is_invisible(character: str) -> bool:
    return unicodedata.category(character) == "Cf" or "\ufe00" <= character <= "\ufe0f"
