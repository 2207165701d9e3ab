"""What people judged: the objectives, the findings and the CAF profile."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from sessions.debrief import caf, moments, sheets
from sessions.debrief.charts.profile import caf_chart
from sessions.debrief.models import Finding
from sessions.models import Note
from sessions.reports import document as doc
from sessions.reports.compose import wording as w
from sessions.reports.compose.plan import finding_reference, reference
from sessions.reports.compose.sources import Sources, objectives_of
from sessions.reports.document import Span, Tone
from sessions.reports.models import ObjectiveRating, Performance

TONES: dict[str, Tone] = {
    Performance.WITHOUT_CHALLENGES: Tone.GOOD,
    Performance.SOME_CHALLENGES: Tone.STRONG,
    Performance.MAJOR_CHALLENGES: Tone.WARNING,
    Performance.UNABLE: Tone.WARNING,
    Performance.NOT_EVALUATED: Tone.MUTED,
    caf.Rating.ACHIEVED: Tone.GOOD,
    caf.Rating.PARTIAL: Tone.STRONG,
    caf.Rating.NOT_ACHIEVED: Tone.WARNING,
    caf.Rating.NOT_ASSESSED: Tone.MUTED,
}


def objectives(sources: Sources) -> doc.Section:
    given = {rating.objective: rating for rating in sources.report.ratings.all()}
    rows = []
    for objective in objectives_of(sources.session):
        rated = given.get(objective) or ObjectiveRating(rating=Performance.NOT_EVALUATED)
        rating = Span(rated.get_rating_display(), TONES[rated.rating])
        rows.append(w.row(doc.typed(objective), rating, doc.typed(rated.comment)))
    title = _("Objectives and ratings")
    scale = _(
        "The facilitator rates each objective as performed without challenges, with some, or with "
        "major ones; as unable to be performed; or as not evaluated. Winning or losing a game "
        "decides no rating."
    )
    table = w.table(title, {_("Objective"): 40, _("Rating"): 24, _("Why"): 36}, rows)
    return doc.Section("objectives", title, (table, w.note(scale)))


def findings(sources: Sources) -> doc.Section:
    blocks = (
        *_findings(sources, _("Strengths"), Finding.Kind.STRENGTH, Note.Tag.STRENGTH),
        *_findings(sources, _("Areas for improvement"), Finding.Kind.IMPROVEMENT, Note.Tag.GAP),
    )
    return doc.Section("findings", _("Strengths and areas for improvement"), blocks)


def _findings(
    sources: Sources, title: str, kind: Finding.Kind, tag: Note.Tag
) -> Iterator[doc.Block]:
    yield w.heading(title)
    rows = [_finding(sources, finding) for finding in sources.findings if finding.kind == kind]
    already_findings = {finding.suggestion for finding in sources.findings}
    for note in sources.notes:
        if note.tag == tag and f"note:{note.pk}" not in already_findings:
            words = doc.text(doc.typed(note.text), " ", w.muted(_("(The facilitator’s note.)")))
            rows.append(w.row("", words, "", sources.moment(note.game_id, note.round), ""))
    if not rows and (rows := list(_observed(sources, kind == Finding.Kind.STRENGTH))):
        yield w.note(_("None was recorded in the debrief. These are drawn from the game alone."))
    if not rows:
        yield w.paragraph(_("None was recorded."))
        return
    columns = {_("No."): 7, _("Finding"): 58, _("CAF"): 8, _("In the log"): 16, _("Actions"): 11}
    yield w.table(title, columns, rows)


def _finding(sources: Sources, finding: Finding) -> doc.Row:
    name = finding_reference(sources, finding)
    actions = [reference(sources, a) for a in sources.actions if a.finding_id == finding.pk]
    return w.row(
        w.strong(name),
        doc.typed(finding.text),
        finding.principle,
        sources.moment(finding.game_id, finding.round),
        w.joined((Span(action, link=f"action-{action}") for action in actions), ", "),
        anchor=f"finding-{name}",
    )


def _observed(sources: Sources, strengths: bool) -> Iterator[doc.Row]:
    for each in sources.reviewed:
        for found in moments.suggestions(each.review, sources.real_controls):
            if found.is_strength == strengths:
                moment = sources.moment(each.played.game.pk, found.round)
                yield w.row("", found.text, found.principle, moment, "")


def caf_profile(sources: Sources) -> doc.Section:
    blocks: list[doc.Block] = []
    if sources.assessed:
        blocks.append(doc.Figure(caf_chart({id: a.rating for id, a in sources.agreed.items()})))
        blocks.append(w.callout(str(caf.CAVEAT)))
    else:
        blocks.append(w.paragraph(_("No principle was rated in this exercise.")))
    spreads = _spreads(sources)
    rows = [
        w.row(
            w.strong(f"{id} {caf.BY_ID[id].title}"),
            w.lines(Span(agreed.get_rating_display(), TONES[agreed.rating]), spreads.get(id, "")),
            doc.typed(agreed.note),
            _touched(sources, id),
        )
        for id, agreed in sources.agreed.items()
        if agreed.note or agreed.rating != caf.Rating.NOT_ASSESSED
    ]
    if rows:
        columns = {_("Principle"): 24, _("Agreed rating"): 25, _("Note"): 37, _("In the log"): 14}
        blocks.append(w.table(_("Agreed CAF ratings"), columns, rows))
        blocks.append(w.note(str(caf.PROVENANCE)))
    return doc.Section("caf", _("CAF profile"), tuple(blocks))


def _spreads(sources: Sources) -> dict[str, Span]:
    """How people rated in private, where the table was shown that."""
    spreads = {}
    for id, counts in sheets.spreads_of(sources.session).items():
        if tally := [f"{counts[r]} {r.label.lower()}" for r in caf.Rating if counts[r]]:
            spreads[id] = w.muted(_("Individually: %s") % ", ".join(tally))
    return spreads


def _touched(sources: Sources, principle: str) -> doc.Text:
    """The first few rounds in which a principle came up."""
    found = {
        (each.played.game.pk, round)
        for each in sources.reviewed
        for moment in moments.touches(each.review).get(principle, ())
        for round in moment.rounds
    }
    return w.lines(*(sources.moment(game, round) for game, round in sorted(found)[:3]))
