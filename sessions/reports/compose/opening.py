"""The cover and the overview."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from sessions.models import Seat
from sessions.reports import document as doc
from sessions.reports.compose import wording as w
from sessions.reports.compose.sources import Played, Sources


def marking(sources: Sources) -> doc.Text:
    rehearsal = _("REHEARSAL: NOT EVIDENCE") if sources.is_rehearsal else ""
    return w.joined([doc.typed(sources.report.marking), rehearsal], " · ")


def statement(sources: Sources) -> str:
    if sources.is_rehearsal:
        return _(
            "This was a rehearsal, in which the computer may have taken seats. It is not evidence "
            "that any organisation has exercised its plans."
        )
    return _(
        "This report records a discussion-based exercise, and supports evidence that it took "
        "place. It is not an audit or a technical test, and it does not show that anyone is "
        "compliant. The attack was simulated. People gave every rating; the dice gave none."
    )


def dates(sources: Sources) -> str:
    first, last = w.long_date(sources.began), w.long_date(sources.ended)
    return first if first == last else _("%(first)s to %(last)s") % {"first": first, "last": last}


def cover(sources: Sources) -> tuple[doc.Fact, ...]:
    people = sources.people
    leads = [people.name(seat.pk) for seat in people.attendees if _facilitated(seat)]
    return w.facts(
        {
            _("Prepared for"): doc.typed(sources.client.name if sources.client else ""),
            _("Exercise held"): dates(sources),
            _("Facilitated by"): w.joined(leads, ", "),
            _("Kind of exercise"): _("Cyber security tabletop"),
        }
    )


def _facilitated(seat: Seat) -> bool:
    return seat.leads or any(stay.role == Seat.Role.LEAD for stay in seat.attendance.all())


def overview(sources: Sources) -> doc.Section:
    frame, count = sources.frame, len(sources.people.humans)
    hours = _("%(dates)s, with play from %(start)s to %(end)s (%(zone)s)") % {
        "dates": dates(sources),
        "start": f"{sources.began:%H:%M}",
        "end": f"{sources.ended:%H:%M}",
        "zone": sources.zone.key.replace("_", " "),
    }
    version = frame.plan_version and _("version %s") % frame.plan_version
    attended = ngettext("%d person", "%d people", count) % count
    set_objectives = [f"{n}. {line}" for n, line in enumerate(frame.objective_list, 1)]
    facts = {
        _("Date"): hours,
        _("Scope"): doc.typed(frame.scope) or w.muted(_("None was recorded.")),
        _("Objectives"): doc.typed("\n".join(set_objectives))
        or doc.Span(_("The game’s standard objectives"), link="objectives"),
        _("Plan exercised"): w.joined([doc.typed(frame.plan_name), doc.typed(version)], ", ")
        or w.muted(_("None was named.")),
        _("Attendance"): doc.Span(attended, link="attendance"),
    }
    games = w.table(
        _("Games played"),
        {_("Game"): 30, _("Scenario"): 32, _("Result"): 38},
        (
            w.row(w.strong(played.title), _scenario(sources, played), _result(sources, played))
            for played in sources.all_games
        ),
    )
    return doc.Section("overview", _("Overview"), (doc.Facts(w.facts(facts)), games))


def _scenario(sources: Sources, played: Played) -> doc.Text:
    for each in sources.reviewed:
        if each.played is played:
            return doc.typed(each.review.setup.title or each.review.setup.objective.title)
    return ()


def _result(sources: Sources, played: Played) -> doc.Text:
    outcome = played.game.rules.status(played.state).outcome
    result = sources.people.say(outcome.summary) if outcome else _("Ended early, with no winner.")
    if not played.game.rehearsal:
        return doc.text(result)
    left_out = _("A rehearsal: left out of the rest of this report.")
    return w.lines(result, w.muted(_("A rehearsal.") if sources.is_rehearsal else left_out))
