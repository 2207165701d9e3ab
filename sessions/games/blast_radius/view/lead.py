"""The Lead's tools, and the Lead's secrets."""

from dataclasses import dataclass
from functools import lru_cache

from cards.deck import Control, Stage, Technique
from cards.story import Complication, Theme
from sessions.games.base import SeatId
from sessions.games.blast_radius import narration, storytelling
from sessions.games.blast_radius.board import Step
from sessions.games.blast_radius.events import ClueKind
from sessions.games.blast_radius.referee import difficulty, out_of_reach
from sessions.games.blast_radius.ruleset import Track, chance
from sessions.games.blast_radius.setup import ScheduledComplication
from sessions.games.blast_radius.state import State
from sessions.games.blast_radius.view.cues import Cue, cue
from sessions.games.blast_radius.view.team import ranked_votes
from sessions.games.phrases import Phrase

QUIET_ROUNDS = 3
MISSES_BEFORE_A_CLUE = 2
WRITTEN_EFFECTS = tuple(
    (key, narration.describe_effect(effect)) for key, effect in storytelling.WRITTEN_EFFECTS.items()
)


@dataclass(frozen=True, slots=True)
class Correctable:
    track: Track
    name: Phrase
    most: int


@dataclass(frozen=True, slots=True)
class Tools:
    """For running the room. There is no secret here."""

    free_play: bool
    hidden_votes: bool
    tracks: tuple[Correctable, ...]


@dataclass(frozen=True, slots=True)
class Chance:
    control: str
    difficulty: int
    mapped: bool
    percent: int


@dataclass(frozen=True, slots=True)
class SecretLink:
    stage: Stage
    technique: Technique
    revealed: bool
    contained: bool
    best: Chance | None  # the check in question; failing that, the best that is ready
    in_question: bool
    clue: ClueKind | None  # the next that takes one click
    stuck: bool  # the team keeps missing it


@dataclass(frozen=True, slots=True)
class Secrets:
    step: Step
    links: tuple[SecretLink, ...]
    out_of_reach: tuple[Phrase, ...]  # stages, when the posture cannot win
    cue: Cue
    complication_offered: bool
    quiet: tuple[SeatId, ...]  # those who have not taken part lately


@dataclass(frozen=True, slots=True)
class OddsRow:
    control: Control
    chances: tuple[Chance | None, ...]  # for each stage; None once it is contained


@dataclass(frozen=True, slots=True)
class LinkNotes:
    stage: Stage
    technique: Technique
    revealed: bool
    invented: bool
    note: str


@dataclass(frozen=True, slots=True)
class Odds:
    objective: str
    goal: str
    campaign: str
    links: tuple[LinkNotes, ...]
    rows: tuple[OddsRow, ...]


@dataclass(frozen=True, slots=True)
class Clues:
    stages: tuple[Stage, ...]
    controls: tuple[Control, ...]
    limit: int = storytelling.CLUE_LIMIT


@dataclass(frozen=True, slots=True)
class PileCard:
    card: Complication
    theme: Phrase
    effects: tuple[Phrase, ...]


@dataclass(frozen=True, slots=True)
class Blank:
    """What the Lead chooses from, in writing a complication or saying when it is played."""

    drafting: bool
    rounds: range = range(1, 21)  # the same all game, so that this long region is seldom redrawn
    effects: tuple[tuple[str, Phrase], ...] = WRITTEN_EFFECTS
    themes: tuple[tuple[Theme, Phrase], ...] = tuple(narration.THEME_NAMES.items())
    title_limit: int = storytelling.TITLE_LIMIT
    scene_limit: int = storytelling.SCENE_LIMIT
    question_limit: int = storytelling.QUESTION_LIMIT


@dataclass(frozen=True, slots=True)
class Pile:
    cards: tuple[PileCard, ...]
    scheduled: tuple[ScheduledComplication, ...]
    blank: Blank


def tools(state: State) -> Tools:
    rules, room = state.setup.ruleset, state.room
    tracks = tuple(
        Correctable(track, narration.TRACK_NAMES[track], rules.ceilings[track] - 1)
        for track in rules.tracks
        if state.board.step is not Step.DRAFT
    )
    return Tools(room.free_play, room.hidden_votes, tracks)


def secrets(state: State) -> Secrets:
    setup, board, room = state.setup, state.board, state.room
    drafted = board.step is Step.DRAFT and bool(board.posture)
    unreachable = out_of_reach(setup, board.posture) if drafted else []
    since = 0 if board.step is Step.DRAFT else max(board.round - QUIET_ROUNDS, 0)
    return Secrets(
        step=board.step,
        links=_secret_links(state),
        out_of_reach=tuple(narration.STAGE_NAMES[stage] for stage in unreachable),
        cue=cue(state),
        complication_offered=room.complication_offered
        and board.step is Step.ACTION
        and bool(storytelling.unused_complications(state)),
        quiet=tuple(seat for seat in room.players if room.last_active.get(seat, -1) < since),
    )


def odds(state: State) -> Odds:
    setup, board = state.setup, state.board
    links = tuple(
        LinkNotes(
            link.stage, link.technique, link.stage in board.revealed, link.invented, link.note
        )
        for link in setup.chain
    )
    rows = tuple(
        OddsRow(
            card,
            tuple(
                None if stage in board.contained else _chance(state, card, stage)
                for stage in setup.links
            ),
        )
        for card in state.situation.posture
    )
    return Odds(setup.objective.title, setup.objective.goal, setup.campaign, links, rows)


def clues(state: State) -> Clues | None:
    if state.board.step is Step.DRAFT:
        return None
    situation = state.situation
    return Clues(tuple(situation.hidden), tuple(situation.posture))


def pile(state: State) -> Pile:
    cards = tuple(map(_pile_card, storytelling.unused_complications(state)))
    return Pile(cards, tuple(state.still_scheduled), Blank(state.board.step is Step.DRAFT))


@lru_cache(maxsize=256)
def _pile_card(card: Complication) -> PileCard:
    effects = tuple(narration.describe_effect(effect) for effect in card.effects)
    return PileCard(card, narration.THEME_NAMES[card.theme], effects)


def _secret_links(state: State) -> tuple[SecretLink, ...]:
    board, market, ready = state.board, state.setup.terms.market, state.situation.ready
    # Read from the least backed up, so that the leading proposal for a stage is the one kept.
    asked = {move.stage: move.control for move, _backers in reversed(ranked_votes(state.room))}
    if board.check:
        asked = {board.check.stage: board.check.control}
    links = []
    for stage, link in state.setup.links.items():
        control, hidden = asked.get(stage), stage not in board.revealed
        cards = [] if stage in board.contained else [market[control]] if control else ready
        chances = [_chance(state, card, stage) for card in cards]
        misses = sum(miss.stage is stage for miss in board.misses)
        clues_given = sum(clue.stage is stage for clue in board.clues)
        links.append(
            SecretLink(
                stage=stage,
                technique=link.technique,
                revealed=not hidden,
                contained=stage in board.contained,
                best=max(chances, key=lambda option: option.percent, default=None),
                in_question=control is not None,
                clue=storytelling.next_clue(board, stage) if hidden else None,
                stuck=hidden and misses >= MISSES_BEFORE_A_CLUE * (clues_given + 1),
            )
        )
    return tuple(links)


def _chance(state: State, card: Control, stage: Stage) -> Chance:
    needed = difficulty(state.setup, card.id, stage, containing=stage in state.board.revealed)
    mapped = card.id in state.setup.links[stage].technique.controls
    percent = round(100 * chance(needed, card.signal + state.board.modifier))
    return Chance(card.id, needed, mapped, percent)
