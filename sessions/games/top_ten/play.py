"""One command being worked out, and the rules for trust, layers and victory that all share."""

from collections.abc import Sequence

from sessions.games.base import Event, Refusal, SeatId
from sessions.games.dice import Dice
from sessions.games.phrases import phrase as _
from sessions.games.top_ten import events as e
from sessions.games.top_ten.evolve import evolve
from sessions.games.top_ten.pieces import EXPLOITED_TO_WIN, FULL_TRUST, PROTECTED_TO_WIN, Mark
from sessions.games.top_ten.state import Ending, Phase, State


class Decided(Exception):
    """A side has won, or the last chance has begun: the rest of the round does not happen."""


class Play:
    def __init__(self, state: State, dice: Dice) -> None:
        self.state = state
        self.dice = dice
        self.events: list[Event] = []

    def emit(self, *events: Event) -> None:
        for event in events:
            self.events.append(event)
            self.state = evolve(self.state, event)

    def open(self, phase: Phase) -> None:
        """Also makes every command sent before now stale, even if the phase stays the same."""
        self.emit(e.PhaseOpened(phase))

    def change_trust(self, change: int, cause: e.Cause) -> None:
        due = self.state.trust + change
        self.emit(e.TrustChanged(change, max(0, min(FULL_TRUST, due)), cause))
        if due < 0:
            self.end(Ending.NO_TRUST)

    def mark(self, threat: int, mark: Mark, cause: e.Cause) -> None:
        self.emit(e.ThreatsMarked((threat,), mark, cause))
        if covered := self._covered_by_layer_of(threat):
            self.emit(e.ThreatsMarked(covered, Mark.PROTECTED, e.Cause.LAYER))

    def check_victory(self) -> None:
        if self.state.marks.count(Mark.EXPLOITED) >= EXPLOITED_TO_WIN:
            self.end(Ending.HACKED)
        if self.state.marks.count(Mark.PROTECTED) >= PROTECTED_TO_WIN:
            self.emit(e.LastChanceOpened())
            self.open(Phase.LAST_CHANCE)
            raise Decided

    def end(self, ending: Ending) -> None:
        self.emit(e.GameEnded(ending))
        raise Decided

    def _covered_by_layer_of(self, threat: int) -> tuple[int, ...]:
        """If this threat's layer is all protected, the threats of untouched layers inside it."""
        system, marks = self.state.setup.map, self.state.marks
        layers = [system.layer_of(each) for each in system.threats]

        def all_marked(layer: int, mark: Mark) -> bool:
            return all(marks[index] is mark for index, each in enumerate(layers) if each == layer)

        if not all_marked(layers[threat], Mark.PROTECTED):
            return ()
        return tuple(
            index
            for index, layer in enumerate(layers)
            if layer > layers[threat] and all_marked(layer, Mark.OPEN)
        )


def pick(chosen: Sequence[SeatId], count: int, among: Sequence[SeatId]) -> tuple[SeatId, ...]:
    """The chosen players in table order, if they are the right number of those on offer."""
    if not set(chosen) <= set(among):
        raise Refusal(_("Choose from the players on offer."))
    if len(set(chosen)) != count:
        raise Refusal(_("Choose exactly {count}. You chose {n}.", count=count, n=len(set(chosen))))
    return tuple(seat for seat in among if seat in chosen)
