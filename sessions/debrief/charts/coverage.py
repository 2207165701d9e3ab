from collections.abc import Collection

from django.utils.translation import gettext as _

from sessions.debrief.analysis.review import Link, Review
from sessions.debrief.charts.shapes import (
    WIDTH,
    Chart,
    Circle,
    Ink,
    Polyline,
    Rect,
    Shape,
    Table,
    Text,
    shorten,
)
from sessions.debrief.wording import listed, named

ROW, HEAD = 20, 40


def coverage_chart(
    review: Review, client_controls: Collection[str] | None = None, width: int = WIDTH
) -> Chart:
    """The market down the side, the chain across the top, and a mark for each counter."""
    chain = review.chain
    roomy = width >= WIDTH
    labels = 280 if roomy else 54
    column = (width - labels) / len(chain)
    xs = [labels + column * (number + 0.5) for number in range(len(chain))]
    shapes: list[Shape] = []
    for x, link in zip(xs, chain, strict=True):
        ink = Ink.TEXT if link.held else Ink.WARNING
        shapes.append(
            Text(x, 14, _(link.stage.label), 13 if roomy else 9, ink, "middle", bold=True)
        )
        shapes.append(Text(x, 30, link.technique.id, 11 if roomy else 9, Ink.MUTED, "middle"))

    y = HEAD
    missed = [c for c in review.setup.market if any(c in link.passed_over for link in chain)]
    for title, cards in ((_("Held"), review.posture), (_("Passed over"), missed)):
        if not cards:
            continue
        shapes += [Polyline(((0, y), (width, y))), Text(0, y + 16, title, 12, Ink.MUTED, bold=True)]
        y += ROW
        for card in cards:
            shapes.append(Text(10, y + 14, shorten(named(card), 40) if roomy else card.id, 12))
            for x, link in zip(xs, chain, strict=True):
                if card in link.held:
                    shapes.append(Circle(x, y + 10, 7, fill=Ink.ACCENT))
                elif card in link.passed_over:
                    shapes.append(Circle(x, y + 10, 6, stroke=Ink.WARNING))
                else:
                    shapes.append(Rect(x - 1, y + 9, 2, 2, fill=Ink.MUTED))
            y += ROW
        y += 4

    totals = [
        (
            _("Other controls that counter it") if roomy else _("Others"),
            [str(len(link.others)) for link in chain],
        )
    ]
    if client_controls is not None:
        counts = [
            "-" if link.stage.is_ai else str(len(link.among(client_controls))) for link in chain
        ]
        totals.append((_("The organisation's real controls") if roomy else _("Real"), counts))
    for title, counts in totals:
        shapes += [Polyline(((0, y), (width, y))), Text(0, y + 18, title, 12, Ink.MUTED, bold=True)]
        shapes += (
            Text(x, y + 18, n, 13, anchor="middle", bold=True)
            for x, n in zip(xs, counts, strict=True)
        )
        y += ROW + 6

    summary = _("The posture countered %(covered)d of the %(all)d techniques in the chain.") % {
        "covered": sum(bool(link.held) for link in chain),
        "all": len(chain),
    }
    headers: tuple[str, ...] = (_("Technique"), _("Held"), _("Passed over"), _("Others"))
    if client_controls is not None:
        headers += (_("Real controls"),)
        comparable = [link for link in chain if not link.stage.is_ai]
        summary += " " + _("The organisation's real controls map to %(covered)d of %(all)d.") % {
            "covered": sum(bool(link.among(client_controls)) for link in comparable),
            "all": len(comparable),
        }
    table = Table(headers, tuple(_row(link, client_controls) for link in chain))
    return Chart(_("Posture against chain"), summary, width, y, tuple(shapes), table)


def _row(link: Link, client_controls: Collection[str] | None) -> tuple[str, ...]:
    cells = [listed(link.held), listed(link.passed_over), ", ".join(c.id for c in link.others)]
    if client_controls is not None:
        real = ", ".join(card.id for card in link.among(client_controls))
        cells.append(_("Not compared") if link.stage.is_ai else real)
    return f"{_(link.stage.label)}: {named(link.technique)}", *(cell or _("None") for cell in cells)
