"""The posture against the chain, for each game of BLAST RADIUS."""

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _

from cards.deck import Control
from sessions.debrief import wording as said
from sessions.debrief.analysis.luck import Luck
from sessions.debrief.analysis.review import Link, Review
from sessions.debrief.charts.chance import luck_chart, odds_chart
from sessions.debrief.charts.coverage import coverage_chart
from sessions.debrief.charts.impact import impact_chart
from sessions.reports import document as doc
from sessions.reports.compose import wording as w
from sessions.reports.compose.sources import Reviewed, Sources
from sessions.reports.document import Reach, Span, Tone


def posture_and_chain(sources: Sources) -> doc.Section | None:
    if not sources.reviewed:
        return None
    warning = _(
        "The posture is the set of controls that the team bought in the game, and the chain is the "
        "series of techniques that it faced. A control “counters” a technique where a published "
        "mapping says so. No real system was tested."
    )
    blocks: list[doc.Block] = [w.callout(w.strong(_("Simulated.")), " ", warning)]
    for each in sources.reviewed:
        blocks += _game(sources, each)
    return doc.Section("posture", _("Posture and chain (simulated)"), tuple(blocks))


def _game(sources: Sources, each: Reviewed) -> Iterator[doc.Block]:
    review = each.review
    which = _("Game %d: ") % each.played.place if len(sources.reviewed) > 1 else ""
    yield w.heading(which, _("The attack"))
    yield doc.Facts(_scenario(review))
    yield w.table(
        _("The chain"),
        {_("Stage"): 14, _("Technique"): 64, _("What the team did"): 22},
        (
            w.row(_(link.stage.label), _technique(link), _progress(sources, each, link))
            for link in review.chain
        ),
    )
    if review.rounds:
        yield doc.Figure(impact_chart(review))

    yield w.heading(which, _("The posture"))
    yield from _posture(review)
    if review.posture:
        yield doc.Figure(coverage_chart(review, sources.real_controls))
    yield from _counters(sources, review)

    if review.checks or each.luck:
        yield w.heading(which, _("Luck or judgement"))
    if review.checks:
        yield doc.Figure(odds_chart(review))
    if each.luck:
        yield from _luck(each.luck)


def _scenario(review: Review) -> tuple[doc.Fact, ...]:
    setup, objective = review.setup, review.setup.objective
    ending = {True: objective.win_ending, False: objective.loss_ending, None: ""}[review.won]
    aim = w.lines(doc.typed(objective.title, Tone.STRONG), doc.typed(objective.goal))
    return w.facts(
        {
            _("The brief"): doc.typed(setup.brief),
            _("The adversary’s aim"): aim,
            _("Based on"): doc.typed(setup.campaign),
            _("How it ended"): w.joined([said.outcome(review), doc.typed(ending)], " "),
        }
    )


def _technique(link: Link) -> doc.Text:
    remarks = [
        _("From MITRE ATLAS. Its Stealth in the game is ours.") if link.stage.is_ai else "",
        _("Added to fill a gap: not reported of the real campaign.") if link.invented else "",
    ]
    return w.lines(
        w.strong(said.named(link.technique)), link.technique.text, *map(w.muted, remarks)
    )


def _progress(sources: Sources, each: Reviewed, link: Link) -> doc.Text:
    if not link.revealed_in:
        return doc.text(Span(_("Not found"), Tone.WARNING))
    game = each.played.game.pk
    found = doc.text(_("Found: "), sources.moment(game, link.revealed_in))
    contained = link.contained_in and sources.moment(game, link.contained_in)
    return w.lines(found, doc.text(_("Contained: "), contained) if contained else "")


def _posture(review: Review) -> Iterator[doc.Block]:
    if not review.posture:
        yield w.paragraph(_("No control had been bought when the game was stopped."))
        return
    yield w.paragraph(
        _("The team spent %(spent)d of %(budget)d points, in a market of %(market)d controls.")
        % {
            "spent": review.spent,
            "budget": review.setup.ruleset.budget,
            "market": len(review.setup.market),
        }
    )
    yield w.table(
        _("The posture"),
        {_("Control"): 66, _("Role"): 11, _("Cost"): 8, _("Counters"): 15},
        (
            w.row(
                w.lines(w.strong(said.named(card)), card.text),
                _(card.role.label),
                str(card.cost),
                w.out_of(sum(card.id in k.technique.controls for k in review.chain), review.chain),
            )
            for card in review.posture
        ),
    )


def _counters(sources: Sources, review: Review) -> Iterator[doc.Block]:
    def real(link: Link) -> w.Words:
        if sources.real_controls is None:
            return ""
        if link.stage.is_ai:
            return w.muted(_("Not imported for ATLAS"))
        return _ids(link.among(sources.real_controls), Tone.WARNING)

    columns = {
        _("Technique"): 22,
        _("Held"): 13,
        _("Passed over"): 13,
        _("Others that counter it"): 31,
        _("The organisation’s own"): 21,
    }
    rows = (
        w.row(
            w.strong(said.named(link.technique)),
            _ids(link.held, Tone.WARNING),
            _ids(link.passed_over),
            _ids(link.others),
            real(link),
        )
        for link in review.chain
    )
    yield w.table(_("Controls that counter each technique"), columns, rows)
    key = _("Identifiers are those of NIST SP 800-53, or of MITRE ATLAS where they begin with AML.")
    if sources.real_controls is not None:
        key += " " + _(
            "The organisation’s own are as it listed them; nobody checked that they work."
        )
    yield w.note(key)


def _ids(cards: Sequence[Control], if_none: Tone = Tone.MUTED) -> Span:
    return Span(", ".join(card.id for card in cards)) if cards else Span(_("None"), if_none)


def _luck(luck: Luck) -> Iterator[doc.Block]:
    yield doc.Figure(luck_chart(luck))
    if luck.best.clearly_beats(luck.played):
        best = said.listed(luck.best.posture)
        yield w.paragraph(w.strong(_("The best posture found:")), f" {best}.")
    yield w.note(said.method(luck))


def reach_of(link: Link) -> Reach:
    if link.contained_in:
        return Reach.CONTAINED
    return Reach.REVEALED if link.revealed_in else Reach.MISSED


def exercised(games: Sequence[Reviewed]) -> tuple[doc.Exercised, ...]:
    comment = _("Simulated, in game %(game)d, at the %(stage)s stage. Held against it: %(held)s.")
    return tuple(
        doc.Exercised(
            link.technique.id,
            link.technique.name,
            reach_of(link),
            comment
            % {
                "game": each.played.place,
                "stage": _(link.stage.label),
                "held": said.listed(link.held) or _("nothing"),
            },
        )
        for each in games
        for link in each.review.chain
        if each.review.rounds
    )


def attack_version(sources: Sources) -> str:
    builds = [each.played.game.build for each in sources.reviewed]
    return next((build.deck.attack_version for build in reversed(builds) if build), "")
