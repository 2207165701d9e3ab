"""The moves that are open to the team, and who backs which."""

from dataclasses import dataclass

from cards.deck import Control, Role, Stage
from cards.story import Complication
from sessions.games.base import Person, SeatId
from sessions.games.blast_radius import narration
from sessions.games.blast_radius.board import Step
from sessions.games.blast_radius.moves import HOLD, Kind, Move
from sessions.games.blast_radius.ruleset import Track
from sessions.games.blast_radius.situation import Situation
from sessions.games.blast_radius.state import Room, State
from sessions.games.phrases import Phrase
from sessions.games.phrases import phrase as _

RECOVERIES = {Track.MAIN: _("Recover"), Track.AI: _("AI")}


@dataclass(frozen=True, slots=True)
class Choice:
    move: str
    label: Phrase
    why_not: Phrase | None = None


@dataclass(frozen=True, slots=True)
class Target:
    stage: Stage
    suggested: bool


@dataclass(frozen=True, slots=True)
class Check:
    move: str
    stage: Stage
    containing: bool
    percent: int  # the odds of containing; or how much of a hidden stage's pool it counters


@dataclass(frozen=True, slots=True)
class HeldCard:
    card: Control
    ready_in: int | None  # while it cools
    spent: bool
    prevents_once: bool
    in_use: bool
    checks: tuple[Check, ...]
    recoveries: tuple[Choice, ...]


@dataclass(frozen=True, slots=True)
class Posture:
    cards: tuple[HeldCard, ...]
    modifiers: tuple[Phrase, ...]
    command: str = ""  # what pressing a move sends; empty if this viewer has none to press
    targets: tuple[Target, ...] = ()
    convene: tuple[Choice, ...] = ()
    hold: Choice | None = None


@dataclass(frozen=True, slots=True)
class Proposal:
    move: str
    label: Phrase
    backers: tuple[SeatId, ...]


@dataclass(frozen=True, slots=True)
class Proposals:
    entries: tuple[Proposal, ...]  # the best backed first; none while votes are hidden
    voted: tuple[SeatId, ...]
    waiting: tuple[SeatId, ...]
    sealed: bool
    rolling: bool
    command: str = ""

    @property
    def players(self) -> int:
        return len(self.voted) + len(self.waiting)


@dataclass(frozen=True, slots=True)
class Option:
    move: str
    label: str
    effect: Phrase | None


@dataclass(frozen=True, slots=True)
class OpenComplication:
    card: Complication
    theme: Phrase
    options: tuple[Option, ...]
    discussion_only: bool
    command: str
    can_waive: bool


def move_command(room: Room, viewer: Person) -> str:
    if room.may_confirm(viewer):
        return "confirm"
    return "propose" if viewer.plays else ""


def suggested_stage(state: State) -> Stage:
    """The stage that the team has just missed; or else the next on the shortest way to a win."""
    hidden, check = state.situation.hidden, state.room.last_check
    if check and check.stage in hidden:
        return check.stage
    return hidden[0] if hidden else Stage.OBJECTIVE


def ranked_votes(room: Room) -> list[tuple[Move, tuple[SeatId, ...]]]:
    """The best backed move first, and the earlier on a tie. Nothing while votes are hidden."""
    backers: dict[Move, tuple[SeatId, ...]] = {}
    for seat, move in room.votes if room.votes_are_open else ():
        backers[move] = (*backers.get(move, ()), seat)
    return sorted(backers.items(), key=lambda entry: -len(entry[1]))


def proposals(state: State) -> Proposals:
    room, rolling = state.room, state.board.step is Step.ROLL
    return Proposals(
        entries=tuple(
            Proposal(move.key, narration.describe_move(state, move), backers)
            for move, backers in ranked_votes(room)
        ),
        voted=tuple(seat for seat, _move in room.votes),
        waiting=room.yet_to_vote,
        sealed=not (rolling or room.votes_are_open),
        rolling=rolling,
    )


def posture(state: State) -> Posture:
    situation = state.situation
    cards = tuple(_held(state, situation, card, None) for card in situation.posture)
    return Posture(cards, _modifiers(state))


def playable_posture(state: State) -> Posture:
    """With the moves that each card offers, while the team chooses its action."""
    situation, board = state.situation, state.board
    stages = [stage for stage in situation.terms.stages if stage not in board.contained]
    suggested = suggested_stage(state)
    tracks = situation.terms.ruleset.tracks
    return Posture(
        cards=tuple(_held(state, situation, card, stages) for card in situation.posture),
        modifiers=_modifiers(state),
        targets=tuple(Target(stage, stage is suggested) for stage in stages),
        convene=tuple(_choice(state, Move(Kind.CONVENE, track=track)) for track in tracks),
        hold=_choice(state, HOLD),
    )


def open_complication(state: State, viewer: Person) -> OpenComplication:
    played = state.board.complication
    assert played
    effects = () if played.discussion_only else played.card.effects
    options = tuple(
        Option(
            Move(Kind.RESOLVE, option=index).key, effect.label, narration.describe_effect(effect)
        )
        for index, effect in enumerate(effects)
    )
    return OpenComplication(
        card=played.card,
        theme=narration.THEME_NAMES[played.card.theme],
        options=options or (Option(Move(Kind.RESOLVE, option=0).key, "", None),),
        discussion_only=not effects,
        command=move_command(state.room, viewer),
        can_waive=viewer.leads and bool(effects),
    )


def _modifiers(state: State) -> tuple[Phrase, ...]:
    return tuple(narration.describe_modifier(*modifier) for modifier in state.board.modifiers)


def _choice(state: State, move: Move) -> Choice:
    return Choice(move.key, narration.describe_move(state, move), state.situation.why_not(move))


def _held(
    state: State, situation: Situation, card: Control, stages: list[Stage] | None
) -> HeldCard:
    """With no stages, the card is only shown, and offers no moves."""
    board = state.board
    ready_in = board.ready_in.get(card.id, 0)
    cooling, spent = ready_in > board.round, card.id in board.spent
    recovers = stages is not None and card.role is Role.RECOVER and not spent
    return HeldCard(
        card=card,
        ready_in=ready_in if cooling else None,
        spent=spent,
        prevents_once=situation.terms.ruleset.prevent_once,
        in_use=board.check is not None and board.check.control == card.id,
        checks=tuple(_check(state, situation, card, s) for s in stages or () if not cooling),
        recoveries=tuple(
            Choice(Move(Kind.RECOVER, card.id, track=track).key, RECOVERIES[track])
            for track in situation.terms.ruleset.tracks
            if recovers and board.impact[track]
        ),
    )


def _check(state: State, situation: Situation, card: Control, stage: Stage) -> Check:
    containing = stage in situation.revealed
    if containing:
        share = situation.contain_odds(card, stage)
    else:
        share = len(state.setup.reach[card.id, stage]) / len(state.setup.pools[stage])
    return Check(situation.check_on(stage, card.id).key, stage, containing, round(100 * share))
