"""Charts on paper: vectors for the PDF, and a picture for Word."""

import io
import math
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import Any

from PIL import Image, ImageDraw, ImageFont
from reportlab.graphics import shapes as vector
from reportlab.lib.colors import Color, HexColor

from sessions.debrief.charts.shapes import (
    PRINT_COLOURS,
    Chart,
    Circle,
    Ink,
    Point,
    Polyline,
    Rect,
    Shape,
    Text,
)
from sessions.reports.writers.fonts import TEXT, Typesetter, font_file

DASH, GAP, OUTLINE = 6, 4, 2
PIXELS = 4  # to a chart's unit while drawing; halving the picture then smooths its edges


def as_drawing(chart: Chart, width: float, setter: Typesetter) -> vector.Drawing:
    scale = width / chart.width
    drawing = vector.Drawing(width, chart.height * scale)
    drawing.scale(scale, scale)
    for shape in chart.shapes:
        for part in _vectors(shape, chart.height, setter):
            drawing.add(part)
    return drawing


def _vectors(shape: Shape, top: float, setter: Typesetter) -> Iterator[vector.Shape]:
    match shape:
        case Rect():
            yield vector.Rect(
                shape.x,
                top - shape.y - shape.height,
                shape.width,
                shape.height,
                rx=shape.radius,
                ry=shape.radius,
                **_colours(shape),
            )
        case Circle():
            yield vector.Circle(
                shape.x,
                top - shape.y,
                shape.radius,
                **_colours(shape),
            )
        case Polyline():
            yield vector.PolyLine(
                [value for x, y in shape.points for value in (x, top - y)],
                strokeColor=_colour(shape.stroke),
                strokeWidth=shape.width,
                strokeLineJoin=1,
                strokeDashArray=[DASH, GAP] if shape.dashed else [],
            )
        case Text():
            before = {"start": 0, "middle": 0.5, "end": 1}[shape.anchor]
            x = shape.x - before * setter.width(shape.text, shape.size, shape.bold)
            for name, run in setter.runs(shape.text, shape.bold):
                ink = _colour(shape.ink)
                yield vector.String(
                    x, top - shape.y, run, fontName=name, fontSize=shape.size, fillColor=ink
                )
                x += setter.width(run, shape.size, shape.bold)


def _colours(shape: Rect | Circle) -> dict[str, Any]:
    return {
        "fillColor": _colour(shape.fill),
        "strokeColor": _colour(shape.stroke),
        "strokeWidth": OUTLINE,
    }


def _colour(ink: Ink | None) -> Color | None:
    return HexColor(PRINT_COLOURS[ink]) if ink else None


def as_png(chart: Chart) -> bytes:
    picture = Image.new("RGB", (round(chart.width * PIXELS), round(chart.height * PIXELS)), "white")
    pen = ImageDraw.Draw(picture)
    for shape in chart.shapes:
        _paint(pen, shape)
    file = io.BytesIO()
    picture.reduce(2).save(file, "PNG")
    return file.getvalue()


def _paint(pen: ImageDraw.ImageDraw, shape: Shape) -> None:
    match shape:
        case Rect():
            box = _pixels([(shape.x, shape.y), (shape.x + shape.width, shape.y + shape.height)])
            fill, stroke = _hex(shape.fill), _hex(shape.stroke)
            if fill or stroke:
                pen.rounded_rectangle(box, shape.radius * PIXELS, fill, stroke, OUTLINE * PIXELS)
        case Circle():
            [centre] = _pixels([(shape.x, shape.y)])
            pen.circle(
                centre,
                shape.radius * PIXELS,
                _hex(shape.fill),
                _hex(shape.stroke),
                OUTLINE * PIXELS,
            )
        case Polyline():
            for line in _dashes(shape.points) if shape.dashed else [shape.points]:
                pen.line(_pixels(line), _hex(shape.stroke), round(shape.width * PIXELS), "curve")
        case Text():
            [origin] = _pixels([(shape.x, shape.y)])
            anchor = {"start": "ls", "middle": "ms", "end": "rs"}[shape.anchor]
            face = _picture_font(shape.size * PIXELS, shape.bold)
            pen.text(origin, shape.text, _hex(shape.ink), face, anchor)


def _hex(ink: Ink | None) -> str | None:
    return PRINT_COLOURS[ink] if ink else None


def _pixels(points: Sequence[Point]) -> list[Point]:
    return [(round(x * PIXELS), round(y * PIXELS)) for x, y in points]


def _dashes(points: Sequence[Point]) -> Iterator[Sequence[Point]]:
    for (x, y), (to_x, to_y) in pairwise(points):
        length = math.hypot(to_x - x, to_y - y)
        for start in range(0, math.ceil(length), DASH + GAP):
            ends = (start / length, min(start + DASH, length) / length)
            yield [(x + (to_x - x) * share, y + (to_y - y) * share) for share in ends]


@cache
def _picture_font(size: float, bold: bool) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(io.BytesIO(font_file(TEXT, bold)), size)
