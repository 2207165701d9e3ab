"""The page that an executive reads."""

import re
from collections import Counter
from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from sessions.debrief import wording as said
from sessions.debrief.analysis.luck import Luck
from sessions.debrief.analysis.review import Review
from sessions.debrief.caf import PRINCIPLES, Rating
from sessions.debrief.models import Action
from sessions.reports import document as doc
from sessions.reports.compose import wording as w
from sessions.reports.compose.plan import reference
from sessions.reports.compose.sources import Reviewed, Sources

MOST_PRIORITIES = 3


def summary(sources: Sources) -> doc.Section:
    blocks: list[doc.Block] = [doc.Tiles(_figures(sources))]
    written = re.split(r"\n\s*\n", sources.report.summary or "\n\n".join(paragraphs(sources)))
    blocks += (w.paragraph(doc.typed(part)) for part in written)
    urgent = [a for a in sources.actions if a.is_open and a.priority == Action.Priority.HIGH]
    if urgent:
        blocks.append(w.heading(_("What to do first")))
        blocks.append(w.bullets(_priority(sources, action) for action in urgent[:MOST_PRIORITIES]))
    return doc.Section("summary", _("Summary"), tuple(blocks), new_page=True)


def _priority(sources: Sources, action: Action) -> doc.Text:
    name = reference(sources, action)
    return doc.text(doc.Span(name, link=f"action-{name}"), " ", doc.typed(action.text))


def _figures(sources: Sources) -> tuple[doc.Fact, ...]:
    figures = {_("People"): str(len(sources.people.humans))}
    if chain := [link for each in sources.reviewed for link in each.review.chain]:
        figures[_("Techniques found")] = w.out_of(sum(bool(k.revealed_in) for k in chain), chain)
    else:
        figures[_("Games played")] = str(len(sources.games))
    figures[_("CAF principles rated")] = w.out_of(len(sources.assessed), PRINCIPLES)
    figures[_("Actions agreed")] = str(len(sources.actions))
    return w.facts(figures)


def paragraphs(sources: Sources) -> Iterator[str]:
    """The summary, as the data gives it. It names no person."""
    yield _occasion(sources)
    for each in sources.reviewed:
        yield " ".join(_story(sources, each))
        if each.luck:
            yield " ".join(_luck(each.luck))
    yield " ".join(_conclusions(sources))


def _occasion(sources: Sources) -> str:
    count = len(sources.people.humans)
    parts = {
        "people": ngettext("one person", "%(count)d people", count) % {"count": count},
        "day": w.long_date(sources.began),
        "games": w.in_prose(dict.fromkeys(str(played.game) for played in sources.games)),
        "client": sources.client,
    }
    if sources.is_rehearsal:
        text = _("On %(day)s, %(people)s took part in a rehearsal of %(games)s.")
    elif sources.client:
        text = _(
            "On %(day)s, %(people)s took part in a cyber security tabletop exercise for "
            "%(client)s, and played %(games)s."
        )
    else:
        text = _(
            "On %(day)s, %(people)s took part in a cyber security tabletop exercise, and played "
            "%(games)s."
        )
    return text % parts


def _story(sources: Sources, each: Reviewed) -> Iterator[str]:
    review, goal = each.review, each.review.setup.objective.goal
    opening = _("The simulated attack had %(stages)d hidden stages and one aim: “%(goal)s”")
    if len(sources.reviewed) > 1:
        opening = _(
            "In game %(game)d the attack had %(stages)d hidden stages and one aim: “%(goal)s”"
        )
    yield opening % {"game": each.played.place, "stages": len(review.chain), "goal": goal}
    if not review.rounds:
        yield said.outcome(review)
        return
    bought = len(review.posture)
    yield ngettext(
        "Before seeing it, the team chose one control, which countered %(covered)s techniques.",
        "Before seeing it, the team chose %(count)d controls, which between them countered "
        "%(covered)s techniques.",
        bought,
    ) % {"count": bought, "covered": _share(sum(bool(k.held) for k in review.chain), review)}
    yield _ending(review)
    standard = [link for link in review.chain if not link.stage.is_ai]
    if sources.real_controls is not None:
        yield _(
            "On paper, the organisation’s own controls map to %(covered)d of the attack’s "
            "%(count)d ATT&CK techniques; whether they work was not tested."
        ) % {
            "covered": sum(bool(link.among(sources.real_controls)) for link in standard),
            "count": len(standard),
        }


def _share(part: int, review: Review) -> str:
    counts = {"part": part, "whole": len(review.chain)}
    if part == len(review.chain):
        return _("all %(whole)d") % counts
    return (_("%(part)d of the %(whole)d") if part else _("none of the %(whole)d")) % counts


def _ending(review: Review) -> str:
    worst = max(review.impact, key=lambda line: line.by_round[-1] / line.ceiling)
    parts = {
        "found": _share(sum(bool(link.revealed_in) for link in review.chain), review),
        "round": review.rounds,
        "impact": worst.by_round[-1],
        "ceiling": worst.ceiling,
    }
    if review.won:
        text = _(
            "It uncovered every stage and contained the attack in round %(round)d, with impact at "
            "%(impact)d against a ceiling of %(ceiling)d."
        )
    elif review.won is None:
        text = _(
            "It had uncovered %(found)s stages when the game was ended early, after round "
            "%(round)d, so there was no winner."
        )
    else:
        text = _(
            "It uncovered %(found)s stages, but impact reached the ceiling of %(ceiling)d in round "
            "%(round)d, before the attack was contained."
        )
    return text % parts


def _luck(luck: Luck) -> Iterator[str]:
    yield _(
        "One game owes much to the dice, so the same attack was replayed %(games)s times by "
        "computer. The team’s controls stopped it in %(rate)s of those games (95%% interval "
        "%(interval)s)."
    ) % {
        "games": f"{luck.played.games:,}",
        "rate": said.percent(luck.played.win_rate),
        "interval": said.interval(luck.played),
    }
    if luck.best.clearly_beats(luck.played):
        better = _("The best choice found for the same budget, with hindsight, stopped it in %s.")
        yield better % said.percent(luck.best.win_rate)
    else:
        yield _("No clearly better choice was found for the same budget.")


def _conclusions(sources: Sources) -> Iterator[str]:
    if rated := len(sources.assessed):
        counts = Counter(agreed.rating for agreed in sources.assessed)
        tally = (f"{counts[r]} {r.label.lower()}" for r in Rating if counts[r])
        yield _(
            "In the debrief, the participants rated %(rated)d of the %(all)d principles of the "
            "NCSC Cyber Assessment Framework: %(tally)s."
        ) % {"rated": rated, "all": len(PRINCIPLES), "tally": w.in_prose(tally)}
    if not sources.actions:
        yield _("No actions have been recorded.")
        return
    count = len(sources.actions)
    yield ngettext(
        "One action was agreed, and is in the improvement plan.",
        "The improvement plan lists the %(count)d actions that were agreed.",
        count,
    ) % {"count": count}
    if due := [action.due for action in sources.actions if action.due and action.is_open]:
        yield _("The next falls due on %s.") % w.long_date(min(due))
