"""Thousands of games with one posture against one chain, quickly.

The naive team's next move follows from the board alone, and a roll either succeeds or fails. So
the referee is asked about each position once, and later games walk the remembered answers.
"""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field

from sessions.games.blast_radius.board import Board, Step
from sessions.games.blast_radius.referee import Referee, difficulty
from sessions.games.blast_radius.ruleset import DIE
from sessions.games.blast_radius.setup import Setup
from sessions.games.blast_radius.simulation import NAIVE
from sessions.games.dice import Roll


@dataclass(slots=True)
class _Position:
    """A board that waits for a roll."""

    board: Board
    needed: int
    after: dict[bool, "_Position | bool"] = field(default_factory=dict)  # a bool: won or lost


class Replays:
    def __init__(self, setup: Setup, posture: Sequence[str]) -> None:
        self._setup = setup
        self._positions: dict[Hashable, _Position] = {}
        referee = Referee(setup, Board(), setup.schedule)
        referee.lock(tuple(posture))
        self._start = self._play_on(referee)

    def wins(self, rolls: Iterator[int]) -> bool:
        """Plays one game."""
        position = self._start
        while isinstance(position, _Position):
            roll = next(rolls)
            success = roll >= position.needed
            if success not in position.after:
                referee = Referee(self._setup, position.board, self._setup.schedule)
                referee.roll(Roll(roll, DIE, None))
                position.after[success] = self._play_on(referee)
            position = position.after[success]
        return position

    def _play_on(self, referee: Referee) -> _Position | bool:
        while (board := referee.board).step not in (Step.ROLL, Step.OVER):
            referee.take(NAIVE.choose(referee.situation))
        if board.ending:
            return board.ending.won
        # Left out: what the naive team never looks at, and cooldowns that have run out.
        cooling = frozenset(item for item in board.ready_in.items() if item[1] > board.round)
        key = (board._replace(misses=(), ready_in=None), cooling)  # type: ignore[arg-type]
        if key not in self._positions:
            check = board.check
            assert check
            target = difficulty(
                self._setup, check.control, check.stage, containing=check.containing
            )
            bonus = self._setup.terms.market[check.control].signal + board.modifier
            self._positions[key] = _Position(board, target - bonus)
        return self._positions[key]
