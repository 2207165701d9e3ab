"""A game at a real table: the board, and the people around it."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from sessions.games.base import Event, Person, SeatId
from sessions.games.blast_radius import events as ev
from sessions.games.blast_radius.board import Board
from sessions.games.blast_radius.moves import Move
from sessions.games.blast_radius.setup import ScheduledComplication, Setup
from sessions.games.blast_radius.situation import Situation


@dataclass(frozen=True, slots=True)
class Room:
    players: tuple[SeatId, ...] = ()
    roller: SeatId | None = None
    free_play: bool = False  # any Responder may confirm a move
    hidden_votes: bool = False
    backing: tuple[tuple[SeatId, str], ...] = ()  # cards, in the draft
    ready: tuple[SeatId, ...] = ()  # those content with the draft
    votes: tuple[tuple[SeatId, Move], ...] = ()  # in the order cast
    votes_shown: bool = False
    last_active: dict[SeatId, int] = field(default_factory=dict)  # a round; 0 is the draft
    turn: int = 0  # counts the moments at which a new decision was put to the table
    last_check: ev.Checked | None = None  # partly secret
    last_advance: ev.Advanced | None = None
    rolls: int = 0
    complication_offered: bool = False  # secret, like the schedule
    schedule: tuple[ScheduledComplication, ...] = ()

    def may_confirm(self, person: Person) -> bool:
        return person.leads or (person.plays and self.free_play)

    @property
    def yet_to_vote(self) -> tuple[SeatId, ...]:
        voted = dict(self.votes)
        return tuple([seat for seat in self.players if seat not in voted])

    @property
    def votes_are_open(self) -> bool:
        return not self.hidden_votes or self.votes_shown or not self.yet_to_vote

    def after(self, event: Event, round: int) -> "Room":
        match event:
            case ev.Began() | ev.Reseated():
                return self._reseated(event.players)
            case ev.FreePlaySet():
                return replace(self, free_play=event.free)
            case ev.HiddenVotesSet():
                return replace(self, hidden_votes=event.hidden)
            case ev.Voted():
                votes = tuple(vote for vote in self.votes if vote[0] != event.seat)
                votes += ((event.seat, event.move),) if event.move else ()
                return replace(self._active(event.seat, round), votes=votes)
            case ev.VotesShown():
                return replace(self, votes_shown=True)
            case ev.CardBacked():
                pair = (event.seat, event.control)
                backing = tuple(other for other in self.backing if other != pair)
                backing += (pair,) if event.backed else ()
                return replace(self._active(event.seat, 0), backing=backing)
            case ev.ReadySet():
                ready = tuple(seat for seat in self.ready if seat != event.seat)
                ready += (event.seat,) if event.ready else ()
                return replace(self._active(event.seat, 0), ready=ready)
            case ev.Bought() | ev.Sold():
                return replace(self._active(event.seat, 0), ready=())
            case ev.ImpactCorrected():
                return replace(self, votes=())  # some may be for a move that is no longer open
            case ev.Checked():
                room = self._active(event.seat, round)._new_turn()
                roller = self._next_roller(self.players)
                return replace(room, last_check=event, rolls=self.rolls + 1, roller=roller)
            case ev.Advanced():
                return replace(self, last_advance=event, complication_offered=True)
            case ev.Chosen() | ev.ComplicationPlayed() | ev.Held() | ev.Convened():
                return replace(self._new_turn(), complication_offered=False)
            case ev.OfferDeclined():
                return replace(self, complication_offered=False)
            case ev.ComplicationScheduled():
                return replace(self, schedule=(*self.schedule, event.entry))
            case ev.ComplicationUnscheduled():
                kept = tuple(e for e in self.schedule if e.card.id != event.complication)
                return replace(self, schedule=kept)
            case ev.Locked() | ev.Withdrawn() | ev.Rerolled() | ev.Recovered():
                return self._new_turn()
            case ev.RoundEnded() | ev.ComplicationResolved() | ev.Ended():
                return self._new_turn()
        return self

    def _new_turn(self) -> "Room":
        return replace(self, turn=self.turn + 1, votes=(), votes_shown=False)

    def _active(self, seat: SeatId | None, round: int) -> "Room":
        if seat is None or seat not in self.players:
            return self
        return replace(self, last_active={**self.last_active, seat: round})

    def _next_roller(self, players: tuple[SeatId, ...]) -> SeatId | None:
        """The first of `players` after the present roller, going round the table."""
        start = self.players.index(self.roller) + 1 if self.roller in self.players else 0
        order = (*self.players[start:], *self.players[:start], *players)
        return next((seat for seat in order if seat in players), None)

    def _reseated(self, players: tuple[SeatId, ...]) -> "Room":
        return replace(
            self,
            players=players,
            roller=self.roller if self.roller in players else self._next_roller(players),
            backing=tuple(pair for pair in self.backing if pair[0] in players),
            ready=tuple(seat for seat in self.ready if seat in players),
            votes=tuple(vote for vote in self.votes if vote[0] in players),
        )


@dataclass(frozen=True)
class State:
    setup: Setup
    board: Board
    room: Room

    @cached_property
    def situation(self) -> Situation:
        return Situation.of(self.setup, self.board)

    @property
    def still_scheduled(self) -> list[ScheduledComplication]:
        waiting = (entry for entry in self.room.schedule if entry.card.id not in self.board.played)
        return sorted(waiting, key=lambda entry: entry.round)

    def after(self, event: Event) -> "State":
        return State(self.setup, self.board.after(event), self.room.after(event, self.board.round))
