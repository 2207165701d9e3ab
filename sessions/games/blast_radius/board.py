"""The pieces on the table. Everyone may know all of this."""

from enum import StrEnum
from typing import Any, NamedTuple

from cards.deck import Stage
from cards.story import EffectKind
from sessions.games.base import Event
from sessions.games.blast_radius import events as ev
from sessions.games.blast_radius.ruleset import Tracks


class Step(StrEnum):
    """What the table is waiting for."""

    DRAFT = "draft"
    ACTION = "action"
    ROLL = "roll"
    REROLL = "reroll"
    COMPLICATION = "complication"
    OVER = "over"


class Miss(NamedTuple):
    """A roll that failed to reveal a stage."""

    control: str
    stage: Stage
    total: int


class Modifier(NamedTuple):
    amount: int
    checks: int  # how many it still applies to


class Board(NamedTuple):
    """A named tuple, because the simulator copies millions, and these copy fastest."""

    step: Step = Step.DRAFT
    round: int = 1
    impact: Tracks = Tracks()
    posture: tuple[str, ...] = ()  # in the order bought
    ready_in: dict[str, int] = {}  # for a control that has cooled, the round it is back
    spent: tuple[str, ...] = ()  # controls whose once-a-game ability is used
    convened: bool = False
    revealed: tuple[Stage, ...] = ()
    contained: tuple[Stage, ...] = ()
    check: ev.Chosen | None = None  # the one under way
    rerolls: int = 0  # spent on that check
    modifiers: tuple[Modifier, ...] = ()
    misses: tuple[Miss, ...] = ()
    clues: tuple[ev.ClueGiven, ...] = ()
    complication: ev.ComplicationPlayed | None = None  # the one on the table
    played: tuple[str, ...] = ()  # complications
    ending: ev.Ended | None = None

    @property
    def modifier(self) -> int:
        return sum([modifier.amount for modifier in self.modifiers])

    def shows(self, stage: Stage) -> bool:
        """Whether everyone may see this stage's technique, and the full sums of checks on it."""
        return stage in self.revealed or self.step is Step.OVER

    def after(self, event: Event) -> "Board":
        match event:
            case ev.Chosen():
                return self._replace(step=Step.ROLL, check=event)
            case ev.Checked():
                if event.success:
                    return self
                if event.containing:
                    return self._replace(step=Step.REROLL)
                miss = Miss(event.control, event.stage, event.total)
                return self._replace(step=Step.REROLL, misses=(*self.misses, miss))
            case ev.RoundEnded():
                return self._replace(round=event.round + 1)
            case ev.Failed():
                ready_in = {**self.ready_in, event.control: event.ready_in}
                return self._check_over(ready_in=ready_in)
            case ev.Revealed():
                return self._check_over(revealed=(*self.revealed, event.stage))
            case ev.Advanced() | ev.ImpactCorrected():
                return self._replace(impact=event.impact)
            case ev.Contained():
                return self._check_over(contained=(*self.contained, event.stage))
            case ev.Rerolled():
                spent = (*self.spent, event.control)
                return self._replace(step=Step.ROLL, spent=spent, rerolls=self.rerolls + 1)
            case ev.Ended():
                return self._replace(step=Step.OVER, ending=event, check=None, complication=None)
            case ev.Convened():
                return self._replace(impact=event.impact, convened=True, ready_in={})
            case ev.Recovered():
                return self._replace(impact=event.impact, spent=(*self.spent, event.control))
            case ev.Locked():
                return self._replace(step=Step.ACTION, posture=event.posture)
            case ev.Bought():
                return self._replace(posture=(*self.posture, event.control))
            case ev.Sold():
                return self._replace(posture=tuple(c for c in self.posture if c != event.control))
            case ev.Withdrawn():
                return self._replace(step=Step.ACTION, check=None)
            case ev.ClueGiven():
                return self._replace(clues=(*self.clues, event))
            case ev.ComplicationPlayed():
                played = (*self.played, event.card.id)
                return self._replace(step=Step.COMPLICATION, complication=event, played=played)
            case ev.ComplicationResolved():
                return self._resolved(event)
        return self

    def _check_over(self, **changes: Any) -> "Board":
        modifiers = self.modifiers and tuple(
            Modifier(amount, checks - 1) for amount, checks in self.modifiers if checks > 1
        )
        return self._replace(
            step=Step.ACTION, check=None, rerolls=0, modifiers=modifiers, **changes
        )

    def _resolved(self, event: ev.ComplicationResolved) -> "Board":
        board = self._replace(step=Step.ACTION, complication=None, impact=event.impact)
        if event.control:
            return board._replace(ready_in={**self.ready_in, event.control: event.ready_in})
        if event.effect and event.effect.kind is EffectKind.MODIFIER:
            modifier = Modifier(event.effect.amount, event.effect.checks)
            return board._replace(modifiers=(*self.modifiers, modifier))
        return board
