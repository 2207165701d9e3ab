"""The market and the budget."""

from dataclasses import dataclass

from cards.deck import Control, Stage
from sessions.games.base import Person, SeatId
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
    backers: tuple[Backer, ...]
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
    offers: tuple[Offer, ...]
    can_buy: bool
    can_back: bool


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


def market(state: State, viewer: Person) -> Market:
    setup, posture, room = state.setup, state.board.posture, state.room
    offers = tuple(
        Offer(
            card=card,
            coverage=tuple(
                Coverage(stage, len(setup.reach[card.id, stage]), len(setup.pools[stage]))
                for stage in setup.links
            ),
            bought=card.id in posture,
            backers=tuple(
                Backer(seat, room.players.index(seat) + 1)
                for seat, control in room.backing
                if control == card.id
            ),
            why_not=None if card.id in posture else why_not_buy(setup.terms, posture, card.id),
        )
        for card in sorted(setup.market, key=lambda card: card.cost)
    )
    return Market(offers, can_buy=viewer.leads or viewer.plays, can_back=viewer.plays)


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
