"""The market and the budget."""

from dataclasses import dataclass

from cards.deck import Control, Stage
from sessions.games.base import SeatId
from sessions.games.blast_radius.narration import STAGE_NAMES
from sessions.games.blast_radius.setup import Setup
from sessions.games.blast_radius.situation import why_not_buy
from sessions.games.blast_radius.state import State
from sessions.games.phrases import Phrase
from sessions.games.phrases import phrase as _


@dataclass(frozen=True, slots=True)
class Coverage:
    """How much of a stage's pool is countered."""

    stage: Stage
    countered: int
    pool: int

    @property
    def percent(self) -> int:
        return round(100 * self.countered / self.pool)


@dataclass(frozen=True, slots=True)
class Backer:
    seat: SeatId
    place: int  # at the table, from 1


@dataclass(frozen=True, slots=True)
class Offer:
    card: Control
    coverage: tuple[Coverage, ...]
    bought: bool
    why_not: Phrase | None  # it cannot be bought now

    @property
    def reach(self) -> Phrase:
        shares = tuple(
            _("{percent}% of {stage}", percent=share.percent, stage=STAGE_NAMES[share.stage])
            for share in self.coverage
        )
        return _(
            "{tier}. Techniques countered: {count}. That is {shares}.",
            tier=self.card.tier,
            count=self.card.coverage,
            shares=shares,
        )


@dataclass(frozen=True, slots=True)
class Market:
    offers: tuple[tuple[Offer, tuple[Backer, ...]], ...]
    can_buy: bool = False
    can_back: bool = False


@dataclass(frozen=True, slots=True)
class Budget:
    total: int
    left: int
    coins: tuple[str, ...]  # one a point: the role of the card that it bought, or ""
    controls: int
    agreed: bool  # by every Responder
    ceiling: int
    ai_ceiling: int
    prevent_once: bool
    coverage: tuple[Coverage, ...]


def coverage(setup: Setup, controls: tuple[str, ...], stage: Stage) -> Coverage:
    countered = frozenset[str]().union(*(setup.reach[control, stage] for control in controls))
    return Coverage(stage, len(countered), len(setup.pools[stage]))


def market(state: State) -> Market:
    """As a watcher sees it."""
    room = state.room
    backers: dict[str, tuple[Backer, ...]] = {}
    for seat, control in room.backing:
        backers[control] = (*backers.get(control, ()), Backer(seat, room.players.index(seat) + 1))
    cards = sorted(state.setup.market, key=lambda card: card.cost)
    return Market(tuple((_offer(state, card), backers.get(card.id, ())) for card in cards))


def _offer(state: State, card: Control) -> Offer:
    setup, posture = state.setup, state.board.posture
    bought = card.id in posture
    shares = tuple(
        Coverage(stage, len(setup.reach[card.id, stage]), len(setup.pools[stage]))
        for stage in setup.links
    )
    return Offer(
        card, shares, bought, None if bought else why_not_buy(setup.terms, posture, card.id)
    )


def budget(state: State) -> Budget:
    setup, rules, posture = state.setup, state.setup.ruleset, state.board.posture
    spent = [card.role.value for card in state.situation.posture for _ in range(card.cost)]
    left = rules.budget - len(spent)
    return Budget(
        total=rules.budget,
        left=left,
        coins=(*spent, *[""] * left),
        controls=len(posture),
        agreed=bool(posture) and len(state.room.ready) == len(state.room.players),
        ceiling=rules.ceiling,
        ai_ceiling=rules.ai_ceiling,
        prevent_once=rules.prevent_once,
        coverage=tuple(coverage(setup, posture, stage) for stage in setup.links),
    )
