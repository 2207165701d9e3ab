"""Writes a session's report from its data. Each module here writes a few of the sections."""

from django.utils.translation import gettext as _

from sessions.reports import document as doc
from sessions.reports.compose import attack, closing, evaluation, opening, plan, summary, timeline
from sessions.reports.compose.sources import Sources
from sessions.reports.models import Report


def compose(report: Report) -> doc.Document:
    """The draft. The session must have a game that is over."""
    sources = Sources(report)
    sections = (
        opening.overview(sources),
        summary.summary(sources),
        evaluation.objectives(sources),
        evaluation.findings(sources),
        attack.posture_and_chain(sources),
        evaluation.caf_profile(sources),
        plan.improvement_plan(sources),
        plan.earlier_actions(sources),
        closing.attendance(sources),
        timeline.timeline(sources),
        closing.not_exercised(sources),
        closing.provenance(sources),
    )
    document = doc.Document(
        kind_title=_("Rehearsal report") if sources.is_rehearsal else _("After-action report"),
        title=doc.typed(sources.session.title),
        marking=opening.marking(sources),
        status=_("Draft"),
        cover=opening.cover(sources),
        statement=opening.statement(sources),
        sections=tuple(section for section in sections if section),
        actions=plan.action_items(sources),
        techniques=attack.exercised(sources.reviewed),
        attack_version=attack.attack_version(sources),
    )
    return doc.map_spans(document, sources.people.disguise_span)


def written_summary(report: Report) -> str:
    return "\n\n".join(summary.paragraphs(Sources(report)))
