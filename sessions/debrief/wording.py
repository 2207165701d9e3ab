"""Sentences and figures that the table, the charts and the report all use."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from cards.deck import Control, Technique
from sessions.debrief.analysis.luck import Estimate, Luck
from sessions.debrief.analysis.review import Check, Review

UNUSUAL = 0.15  # dice that are this rare, or rarer, are called lucky or unlucky


def named(card: Control | Technique) -> str:
    return f"{card.id} {card.name}"


def listed(cards: Iterable[Control]) -> str:
    return ", ".join(map(named, cards))


def percent(share: float) -> str:
    """Only what is certain reads as 0% or 100%."""
    if 0 < share < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= share < 1 else f"{share:.0%}"


def interval(estimate: Estimate) -> str:
    low, high = estimate.interval
    return _("%(low)s to %(high)s") % {"low": f"{low:.1%}", "high": f"{high:.1%}"}


def action(check: Check) -> str:
    text = _("Contain %(stage)s") if check.containing else _("Investigate %(stage)s")
    return text % {"stage": _(check.stage.label)} + (_(" (reroll)") if check.reroll else "")


def outcome(review: Review) -> str:
    if review.won is None and not review.rounds:
        return _("The game was stopped before the first round.")
    if review.won is None:
        return _("The game was stopped after round %d.") % review.rounds
    if review.won:
        return _("The Responders won in round %d.") % review.rounds
    return _("The adversary won in round %d.") % review.rounds


def dice_verdict(review: Review) -> str:
    if not review.checks:
        return _("No die was rolled.")
    this_bad, this_good = review.chance_of_successes()
    if this_bad <= UNUSUAL:
        verdict = _("The dice were unkind: the chance of doing this badly or worse was %s.")
        verdict %= percent(this_bad)
    elif this_good <= UNUSUAL:
        verdict = _("The dice were kind: the chance of doing this well or better was %s.")
        verdict %= percent(this_good)
    else:
        verdict = _("The dice were about as good as could be expected.")
    tally = _("%(won)d of %(rolls)d rolls succeeded, where the odds promised %(expected).1f.") % {
        "won": review.successes,
        "rolls": len(review.checks),
        "expected": review.expected_successes,
    }
    return f"{tally} {verdict}"


def posture_verdict(luck: Luck) -> str:
    figures = {"played": percent(luck.played.win_rate), "best": percent(luck.best.win_rate)}
    if luck.best.clearly_beats(luck.played):
        return (
            _(
                "This posture wins %(played)s of simulated games against this chain. The best "
                "one found in the same market wins %(best)s."
            )
            % figures
        )
    return (
        _(
            "This posture wins %(played)s of simulated games against this chain. No clearly "
            "better one was found in the same market."
        )
        % figures
    )


def swap_verdict(luck: Luck) -> str:
    if not (luck.swap and luck.swapped_in and luck.swap.clearly_beats(luck.played)):
        return _("No single swap was found that would clearly have helped.")
    gain, low, high = (f"{100 * share:.1f}" for share in luck.swap.gain_over(luck.played))
    if luck.swapped_out:
        swap = _("Buying %(new)s in place of %(old)s")
    else:
        swap = _("Adding %(new)s from the unspent budget")
    cards = {"new": named(luck.swapped_in), "old": luck.swapped_out and named(luck.swapped_out)}
    return _(
        "%(swap)s would have helped most: %(gain)s percentage points (95%% interval %(low)s to "
        "%(high)s)."
    ) % {"swap": swap % cards, "gain": f"+{gain}", "low": low, "high": high}


def method(luck: Luck) -> str:
    return _(
        "Simulated. Each figure is %(games)s games of this chain, with the complications that were "
        "played, by a computer team with one simple strategy; a thoughtful team can do better. "
        "%(compared)d promising postures were compared, and the winners were then measured again "
        "on fresh dice. The search knew the chain, which the team could not. The intervals cover "
        "the dice alone, and none of this measures real security."
    ) % {"games": f"{luck.played.games:,}", "compared": luck.compared}
