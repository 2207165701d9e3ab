"""Which postures are worth simulating. A market has thousands, and there is time for a few.

The rough measure here only chooses candidates. Every figure that is shown comes from whole games.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import TypeAlias

from cards.deck import Role, Stage
from sessions.games.blast_radius.referee import difficulty
from sessions.games.blast_radius.ruleset import Track, chance
from sessions.games.blast_radius.setup import Setup
from sessions.games.blast_radius.situation import why_not_buy

Posture: TypeAlias = tuple[str, ...]

KEPT_AT_EACH_COST = 8
SHARE_OF_ROLLS = (0.55, 0.3, 0.15)  # made with the best card, then with those behind it
HOPELESS = 0.005


class Shortlist:
    def __init__(self, setup: Setup) -> None:
        self._setup, self._rules, self._market = setup, setup.ruleset, setup.terms.market
        self._rounds_to_reveal = cache(self._reveal_times)

    def postures(self, count: int) -> list[Posture]:
        """A knapsack search that keeps the most promising few at each total cost."""
        by_cost: dict[int, dict[float, Posture]] = {0: {0.0: ()}}
        for card in sorted(self._market.values(), key=lambda card: -card.signal):
            for posture in [p for kept in by_cost.values() for p in kept.values()]:
                if why_not_buy(self._setup.terms, posture, card.id) is None:
                    grown = (*posture, card.id)
                    kept = by_cost.setdefault(self._setup.terms.cost(grown), {})
                    kept.setdefault(self.promise(grown), grown)
                    if len(kept) > KEPT_AT_EACH_COST:
                        del kept[min(kept)]
        return self._best((p for kept in by_cost.values() for p in kept.values() if p), count)

    def swaps(self, posture: Posture, count: int) -> list[Posture]:
        """Affordable postures that have one card more, or one card in place of another."""
        remainders = [posture, *(tuple(c for c in posture if c != out) for out in posture)]
        swapped = (
            (*rest, card)
            for rest in remainders
            for card in self._market
            if card not in posture and why_not_buy(self._setup.terms, rest, card) is None
        )
        return self._best(swapped, count)

    def promise(self, posture: Posture) -> float:
        """The rounds that the team has, over the rounds that it needs, if the dice are average."""
        cards = [self._market[control] for control in posture]
        first_choices = sorted(posture, key=lambda control: -self._market[control].signal)[:3]
        steps = self._rounds_to_reveal(tuple(first_choices))
        containing = sorted((self._odds(c, Stage.OBJECTIVE, True) for c in posture), reverse=True)
        rolls = sum(steps) + _tries(containing)
        failures = rolls - len(steps) - 1
        rerolls = sum(card.role is Role.DIRECT for card in cards)
        needed = rolls - min(rerolls, failures)  # a reroll is a try that costs no round

        preventers = {card.id for card in cards if card.role is Role.PREVENT}
        relief = self._rules.recover_relief * sum(card.role is Role.RECOVER for card in cards)
        exposure = dict.fromkeys(self._rules.tracks, 0.0)  # in rounds, summed over techniques
        elapsed = 0.0
        for link, step in zip(self._setup.chain, steps, strict=True):
            elapsed += step * needed / rolls
            blunted = preventers.intersection(link.technique.controls)
            exposure[Track.AI if link.stage.is_ai else Track.MAIN] += elapsed if blunted else needed
        exposure[Track.MAIN] = max(exposure[Track.MAIN], needed - exposure.get(Track.AI, 0))
        return min(
            (self._rules.ceilings[track] + self._rules.convene_relief + relief) / exposure[track]
            for track in exposure
            if exposure[track] > 0
        )

    def _best(self, postures: Iterable[Posture], count: int) -> list[Posture]:
        """Postures of equal promise differ only in cards that do nothing, so one stands for all."""
        distinct: dict[float, Posture] = {}
        for posture in postures:
            distinct.setdefault(self.promise(posture), posture)
        return [distinct[promise] for promise in sorted(distinct, reverse=True)[:count]]

    def _reveal_times(self, controls: Posture) -> list[float]:
        return [
            _tries([self._odds(c, stage, False) for c in controls]) for stage in self._setup.links
        ]

    def _odds(self, control: str, stage: Stage, containing: bool) -> float:
        target = difficulty(self._setup, control, stage, containing=containing)
        return chance(target, self._market[control].signal)


def _tries(odds: Sequence[float]) -> float:
    """The rolls that one success takes, when cards are used in this order as they cool."""
    shares = zip(SHARE_OF_ROLLS, odds, strict=False)
    return 1 / max(sum(share * each for share, each in shares), HOPELESS)
